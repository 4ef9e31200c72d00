<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate" system="verdun" source="house"
          title="Who is winning in any scenario" games="600" seed="1">
  <!-- The gauges:
    german-units           German units on the map
    french-units           French ones
    german-fresh           German battalions in good order
    french-fresh           French ones
    german-guns            German batteries in good order
    french-guns            French ones
    german-heavy-guns      those of the German batteries that are heavy
    french-heavy-guns      those of the French
    german-coming          German units to come, by the share of the time left that they will have
    french-coming          French ones
    german-exposed         German guns and shaken units, by the nearness of good enemy infantry
    french-exposed         French ones
    german-threat          French forts, by the nearness of good enemy infantry; double if empty
    french-threat          German ones
    fort-pull              the Germans' share of the good infantry about each fort
    lead                   the score, less the middle of the scores that draw
    body-count             the part of the score that is for units, which cannot be taken back
    spearhead              how near the nearest German is to Verdun
    advance                good German battalions, by their nearness to Verdun
    owed                   counterattacks that the French still owe
    french-to-move         whether it is the French half of the turn -->
  <fitted table="terrain" digest="9b2f001c5f7da7c6"/>
  <fitted table="units" digest="44f2ef35e7749954"/>
  <fitted table="figures" digest="f5cebabd66bbda37"/>
  <fitted table="calendar" digest="6d529c0b1dc5b35c"/>
  <fitted table="bombardment" digest="5970dde71fdd9bac"/>
  <fitted table="assault" digest="55d9020d553b5194"/>
  <fitted table="east-bank" digest="5360dc41cf64cd36"/>
  <fitted table="campaign" digest="9e9a7d02488b404f"/>

  <model mode="play" left="0 1 3 6 10 16 24 36"
         base="5941 3116 1546 1251 825 -3924 -7441 152">
    <weight gauge="german-units" is="17 13 171 433 445 708 785 595"/>
    <weight gauge="french-units" is="-671 -503 -610 -626 -506 -24 -102 -254"/>
    <weight gauge="german-fresh" is="293 220 526 945 529 71 353 201"/>
    <weight gauge="french-fresh" is="-656 -493 -943 -562 -723 -585 -642 -821"/>
    <weight gauge="german-guns" is="80 60 60 60 60 60 60 266"/>
    <weight gauge="french-guns" is="-123 -93 -93 -93 -93 -93 -95 -620"/>
    <weight gauge="german-heavy-guns" is="164 123 123 123 123 123 2265 2698"/>
    <weight gauge="french-heavy-guns" is="-1919 -1440 -119 -1886 -2364 -119 -119 -169"/>
    <weight gauge="german-coming" is="39 29 29 309 1073 621 904 461"/>
    <weight gauge="french-coming" is="-1530 -1148 -1691 -1586 -1139 -874 -483 -356"/>
    <weight gauge="german-exposed" is="-98 -73 -73 -73 -73 -73 -73 -75"/>
    <weight gauge="french-exposed" is="176 132 132 132 132 132 135 132"/>
    <weight gauge="german-threat" is="217 163 163 163 163 163 163 163"/>
    <weight gauge="french-threat" is="-4639 -3482 -6049 -4604 -1343 -195 -1875 -1807"/>
    <weight gauge="fort-pull" is="248 186 4355 186 186 2316 433 186"/>
    <weight gauge="lead" is="3792 2846 1669 926 694 678 318 246"/>
    <weight gauge="body-count" is="33 24 781 912 1019 1011 658 577"/>
    <weight gauge="spearhead" is="72 54 21 301 21 21 60 21"/>
    <weight gauge="advance" is="46 34 34 34 34 139 1329 771"/>
    <weight gauge="owed" is="138 104 104 200 2891 1244 480 104"/>
    <weight gauge="french-to-move" is="-22055 -16554 -17140 -11689 -7409 -9500 -11101 -3041"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36"
         base="5953 2683 1711 628 544 -3495 -6596 196">
    <weight gauge="german-units" is="17 13 156 383 417 714 837 611"/>
    <weight gauge="french-units" is="-688 -516 -741 -619 -494 -71 -169 -270"/>
    <weight gauge="german-fresh" is="198 148 636 963 607 288 684 409"/>
    <weight gauge="french-fresh" is="-919 -690 -1122 -586 -749 -690 -653 -802"/>
    <weight gauge="german-guns" is="80 60 60 60 60 60 60 245"/>
    <weight gauge="french-guns" is="-123 -93 -93 -93 -93 -93 -362 -687"/>
    <weight gauge="german-heavy-guns" is="164 123 123 123 123 123 2205 2587"/>
    <weight gauge="french-heavy-guns" is="-1516 -1138 -119 -1708 -2233 -119 -119 -119"/>
    <weight gauge="german-coming" is="39 29 29 238 951 543 886 556"/>
    <weight gauge="french-coming" is="-1753 -1316 -1784 -1658 -1163 -879 -556 -394"/>
    <weight gauge="lead" is="3123 2344 1209 527 525 649 301 223"/>
    <weight gauge="body-count" is="643 482 1265 1287 1191 1110 810 649"/>
    <weight gauge="spearhead" is="38 29 54 320 21 85 204 90"/>
    <weight gauge="owed" is="138 104 104 172 2710 1269 615 104"/>
    <weight gauge="french-to-move" is="-22165 -16636 -16583 -11488 -7354 -9331 -10763 -3123"/>
  </model>
</estimate>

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
         base="5635 2253 1740 -713 -2149 -4549 -5733 -738">
    <weight gauge="german-units" is="18 13 13 453 786 860 947 689"/>
    <weight gauge="french-units" is="-30 -23 -345 -568 -221 -183 -23 -134"/>
    <weight gauge="german-fresh" is="22 17 17 88 459 586 583 407"/>
    <weight gauge="french-fresh" is="-771 -579 -28 -630 -825 -565 -444 -371"/>
    <weight gauge="german-guns" is="76 57 57 314 341 722 691 415"/>
    <weight gauge="french-guns" is="-133 -100 -2904 -314 -100 -100 -472 -2148"/>
    <weight gauge="german-heavy-guns" is="163 122 122 122 122 1317 1080 122"/>
    <weight gauge="french-heavy-guns" is="-2154 -1617 -699 -126 -1134 -417 -126 -1026"/>
    <weight gauge="german-coming" is="412 309 29 428 989 1595 1445 787"/>
    <weight gauge="french-coming" is="-1822 -1368 -1773 -1217 -968 -959 -783 -530"/>
    <weight gauge="german-exposed" is="-2840 -2131 -1663 -891 -87 -87 -87 -87"/>
    <weight gauge="french-exposed" is="231 173 173 173 173 173 311 1856"/>
    <weight gauge="german-threat" is="197 148 1935 148 148 148 148 834"/>
    <weight gauge="french-threat" is="-7388 -5545 -7442 -8343 -3624 -1340 -814 -749"/>
    <weight gauge="fort-pull" is="265 199 999 721 199 468 1051 752"/>
    <weight gauge="lead" is="3789 2844 1836 1006 681 511 269 156"/>
    <weight gauge="body-count" is="25 19 852 1395 1177 640 324 175"/>
    <weight gauge="spearhead" is="63 47 402 115 20 20 330 173"/>
    <weight gauge="advance" is="51 38 278 1118 354 38 38 58"/>
    <weight gauge="owed" is="1690 1269 108 108 108 322 108 108"/>
    <weight gauge="french-to-move" is="-14850 -11146 -14650 -11631 -8895 -8351 -7066 -3494"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36"
         base="4679 1426 1097 -1618 -3100 -4601 -5481 -329">
    <weight gauge="german-units" is="18 13 13 382 753 837 914 664"/>
    <weight gauge="french-units" is="-30 -23 -474 -517 -136 -161 -23 -133"/>
    <weight gauge="german-fresh" is="22 17 17 413 640 676 644 455"/>
    <weight gauge="french-fresh" is="-1124 -843 -28 -731 -839 -636 -534 -460"/>
    <weight gauge="german-guns" is="76 57 57 185 278 706 728 459"/>
    <weight gauge="french-guns" is="-920 -691 -3837 -592 -100 -100 -475 -2157"/>
    <weight gauge="german-heavy-guns" is="163 122 122 122 122 1302 1101 122"/>
    <weight gauge="french-heavy-guns" is="-168 -126 -126 -126 -751 -473 -126 -977"/>
    <weight gauge="german-coming" is="350 262 29 195 597 1527 1438 803"/>
    <weight gauge="french-coming" is="-1992 -1495 -2001 -1331 -996 -966 -798 -535"/>
    <weight gauge="lead" is="2962 2223 1012 255 298 330 180 101"/>
    <weight gauge="body-count" is="419 315 1669 2159 1627 844 448 255"/>
    <weight gauge="spearhead" is="61 46 463 289 20 20 362 200"/>
    <weight gauge="owed" is="1891 1419 108 108 108 319 108 108"/>
    <weight gauge="french-to-move" is="-15062 -11305 -13593 -10977 -8942 -8232 -6995 -3096"/>
  </model>
</estimate>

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
         base="5882 2244 1225 -105 -1748 -4451 -5663 -686">
    <weight gauge="german-units" is="18 13 13 530 790 869 949 690"/>
    <weight gauge="french-units" is="-30 -23 -734 -875 -358 -222 -23 -135"/>
    <weight gauge="german-fresh" is="22 17 17 192 470 590 582 406"/>
    <weight gauge="french-fresh" is="-998 -749 -28 -137 -632 -551 -446 -374"/>
    <weight gauge="german-guns" is="76 57 57 57 240 741 691 415"/>
    <weight gauge="french-guns" is="-133 -100 -1159 -100 -100 -100 -485 -2154"/>
    <weight gauge="german-heavy-guns" is="163 122 151 122 122 1310 1070 122"/>
    <weight gauge="french-heavy-guns" is="-1560 -1171 -126 -455 -1176 -356 -126 -1019"/>
    <weight gauge="german-coming" is="594 446 89 350 921 1596 1446 788"/>
    <weight gauge="french-coming" is="-2162 -1622 -1879 -1570 -1191 -1013 -798 -539"/>
    <weight gauge="german-exposed" is="-2649 -1988 -1264 -1220 -86 -86 -86 -86"/>
    <weight gauge="french-exposed" is="232 174 174 174 174 174 323 1864"/>
    <weight gauge="german-threat" is="197 148 847 148 148 148 148 836"/>
    <weight gauge="french-threat" is="-7384 -5542 -9395 -7273 -3587 -1397 -828 -757"/>
    <weight gauge="fort-pull" is="1328 997 3251 199 199 508 1046 750"/>
    <weight gauge="lead" is="3669 2754 1720 990 683 514 270 158"/>
    <weight gauge="body-count" is="238 178 878 1249 1123 630 320 173"/>
    <weight gauge="spearhead" is="27 20 509 50 20 20 329 173"/>
    <weight gauge="advance" is="51 38 416 782 259 38 38 58"/>
    <weight gauge="owed" is="1579 1185 108 108 108 322 108 108"/>
    <weight gauge="french-to-move" is="-17366 -13035 -13739 -11419 -8256 -8405 -7040 -3522"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36"
         base="4907 1325 444 -1224 -2685 -4515 -5417 -279">
    <weight gauge="german-units" is="18 13 13 376 731 844 916 665"/>
    <weight gauge="french-units" is="-30 -23 -720 -837 -265 -197 -23 -135"/>
    <weight gauge="german-fresh" is="22 17 37 485 635 680 643 454"/>
    <weight gauge="french-fresh" is="-1357 -1018 -95 -256 -645 -623 -535 -463"/>
    <weight gauge="german-guns" is="76 57 57 57 194 729 727 459"/>
    <weight gauge="french-guns" is="-550 -413 -1857 -417 -100 -100 -482 -2163"/>
    <weight gauge="german-heavy-guns" is="163 122 124 122 122 1293 1092 122"/>
    <weight gauge="french-heavy-guns" is="-167 -126 -126 -126 -834 -409 -126 -971"/>
    <weight gauge="german-coming" is="400 301 29 116 542 1529 1439 804"/>
    <weight gauge="french-coming" is="-2275 -1708 -1926 -1649 -1208 -1014 -813 -543"/>
    <weight gauge="lead" is="2793 2097 838 262 304 330 180 101"/>
    <weight gauge="body-count" is="840 631 1777 2002 1564 837 445 254"/>
    <weight gauge="spearhead" is="27 20 573 210 20 20 362 200"/>
    <weight gauge="owed" is="1762 1323 108 108 108 319 108 108"/>
    <weight gauge="french-to-move" is="-17672 -13264 -12964 -10674 -8309 -8281 -6969 -3122"/>
  </model>
</estimate>

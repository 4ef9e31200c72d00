<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-campaign" system="verdun" source="house"
          title="Who is winning in campaign" games="2000" seed="1">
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
  <fitted table="campaign" digest="9e9a7d02488b404f"/>
  <fitted table="terrain" digest="9b2f001c5f7da7c6"/>
  <fitted table="units" digest="44f2ef35e7749954"/>
  <fitted table="figures" digest="f5cebabd66bbda37"/>
  <fitted table="calendar" digest="6d529c0b1dc5b35c"/>
  <fitted table="bombardment" digest="5970dde71fdd9bac"/>
  <fitted table="assault" digest="55d9020d553b5194"/>
  <fitted table="east-bank" digest="5360dc41cf64cd36"/>
  <fitted option="decimation" value="yes"/>
  <fitted option="no-retreat" value="yes"/>
  <fitted option="counterattacks" value="yes"/>
  <fitted option="colonials" value="yes"/>
  <fitted option="scatter" value="yes"/>
  <fitted option="first-day" value="yes"/>
  <fitted option="prolonged-battle" value="yes"/>
  <fitted option="fading-flame" value="yes"/>
  <fitted option="reserve-corps" value="yes"/>
  <fitted option="rally" value="yes"/>

  <model mode="play" left="0 1 3 6 10 16 24 36"
         base="-711 -1172 -1590 -1930 -2354 -2680 -3863 -992"
         tide="0 1 -6 12 -19 5 -23 26 22 -24 15 -13 33 -8 -59 -19
               29 75 30 -41 -49 -17 -36 -15 -10 28 -1 3 92 -6 63 -15
               -77">
    <weight gauge="german-units" is="18 13 13 89 409 925 1322 1061"/>
    <weight gauge="french-units" is="-27 -21 -399 -500 -247 -152 -39 -158"/>
    <weight gauge="german-fresh" is="21 16 455 840 1005 356 216 367"/>
    <weight gauge="french-fresh" is="-267 -200 -25 -318 -844 -718 -788 -618"/>
    <weight gauge="german-guns" is="74 55 55 55 55 55 55 248"/>
    <weight gauge="french-guns" is="-127 -96 -123 -96 -96 -168 -96 -1839"/>
    <weight gauge="german-heavy-guns" is="147 110 110 110 462 130 368 441"/>
    <weight gauge="french-heavy-guns" is="-162 -121 -459 -686 -960 -1351 -642 -1003"/>
    <weight gauge="german-coming" is="247 186 737 592 1172 1418 1474 876"/>
    <weight gauge="french-coming" is="-1296 -972 -1172 -1088 -1005 -1235 -1085 -759"/>
    <weight gauge="german-exposed" is="-1743 -1308 -648 -566 -264 -93 -93 -93"/>
    <weight gauge="french-exposed" is="211 158 158 158 158 158 158 633"/>
    <weight gauge="german-threat" is="200 150 150 150 150 150 150 150"/>
    <weight gauge="french-threat" is="-7549 -5666 -4964 -3167 -1035 -473 -182 -312"/>
    <weight gauge="fort-pull" is="234 176 1176 176 176 176 1402 1571"/>
    <weight gauge="lead" is="2655 1993 1095 394 196 262 192 57"/>
    <weight gauge="body-count" is="1461 1096 1664 1970 1652 1120 589 208"/>
    <weight gauge="spearhead" is="25 19 23 19 19 19 140 19"/>
    <weight gauge="advance" is="46 34 34 612 34 34 34 168"/>
    <weight gauge="owed" is="2010 1509 433 500 630 1034 218 135"/>
    <weight gauge="french-to-move" is="-6762 -5076 -7040 -8023 -8742 -8590 -7752 -4217"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36"
         base="-2652 -2423 -2647 -2489 -2504 -2695 -3551 -497">
    <weight gauge="german-units" is="18 13 13 32 356 904 1274 1024"/>
    <weight gauge="french-units" is="-27 -21 -491 -479 -216 -102 -21 -122"/>
    <weight gauge="german-fresh" is="21 16 603 1255 1131 410 309 446"/>
    <weight gauge="french-fresh" is="-317 -237 -25 -396 -924 -781 -897 -758"/>
    <weight gauge="german-guns" is="74 55 55 55 55 55 55 234"/>
    <weight gauge="french-guns" is="-127 -96 -135 -96 -112 -205 -96 -1879"/>
    <weight gauge="german-heavy-guns" is="147 110 110 110 499 127 457 490"/>
    <weight gauge="french-heavy-guns" is="-161 -121 -370 -821 -958 -1360 -755 -1036"/>
    <weight gauge="german-coming" is="178 134 752 561 1048 1413 1462 908"/>
    <weight gauge="french-coming" is="-1094 -822 -1095 -1051 -1006 -1212 -1076 -740"/>
    <weight gauge="lead" is="1548 1163 347 10 36 207 199 60"/>
    <weight gauge="body-count" is="2463 1849 2372 2359 1823 1185 631 224"/>
    <weight gauge="spearhead" is="25 19 84 19 19 19 176 19"/>
    <weight gauge="owed" is="2189 1643 429 496 624 1023 234 135"/>
    <weight gauge="french-to-move" is="-6174 -4634 -6182 -7510 -9087 -8376 -7667 -4753"/>
  </model>
</estimate>

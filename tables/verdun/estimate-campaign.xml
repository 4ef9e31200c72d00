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
         base="-717 -1126 -1421 -2119 -2428 -2666 -3831 -987"
         tide="0 -2 0 15 -30 9 -17 20 20 -20 14 -5 29 -8 -63 -24
               34 74 33 -41 -47 -17 -36 -15 -12 28 -2 3 93 -6 63 -16
               -78">
    <weight gauge="german-units" is="18 13 13 46 408 924 1323 1062"/>
    <weight gauge="french-units" is="-27 -21 -371 -399 -237 -165 -50 -163"/>
    <weight gauge="german-fresh" is="21 16 482 806 1005 356 216 367"/>
    <weight gauge="french-fresh" is="-268 -202 -55 -414 -848 -704 -781 -613"/>
    <weight gauge="german-guns" is="74 55 55 55 55 55 55 249"/>
    <weight gauge="french-guns" is="-127 -96 -294 -96 -96 -157 -96 -1832"/>
    <weight gauge="german-heavy-guns" is="147 110 110 110 468 130 367 436"/>
    <weight gauge="french-heavy-guns" is="-161 -121 -343 -699 -979 -1355 -631 -999"/>
    <weight gauge="german-coming" is="211 158 705 586 1177 1413 1476 876"/>
    <weight gauge="french-coming" is="-1235 -927 -1235 -942 -936 -1242 -1091 -762"/>
    <weight gauge="german-exposed" is="-1720 -1290 -686 -511 -265 -93 -93 -93"/>
    <weight gauge="french-exposed" is="211 158 158 158 158 158 158 648"/>
    <weight gauge="german-threat" is="200 150 150 150 150 150 150 150"/>
    <weight gauge="french-threat" is="-8095 -6076 -4940 -3231 -965 -474 -182 -311"/>
    <weight gauge="fort-pull" is="235 176 707 176 176 176 1403 1566"/>
    <weight gauge="lead" is="2748 2062 1149 382 188 261 192 56"/>
    <weight gauge="body-count" is="1360 1021 1611 2004 1661 1120 586 206"/>
    <weight gauge="spearhead" is="25 19 19 19 19 19 140 19"/>
    <weight gauge="advance" is="46 34 34 787 34 34 34 167"/>
    <weight gauge="owed" is="2123 1594 434 502 633 1037 221 135"/>
    <weight gauge="french-to-move" is="-5936 -4456 -7466 -7876 -8895 -8513 -7768 -4186"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36"
         base="-2805 -2447 -2511 -2642 -2566 -2686 -3528 -477">
    <weight gauge="german-units" is="18 13 13 24 353 902 1275 1024"/>
    <weight gauge="french-units" is="-27 -21 -484 -361 -205 -114 -29 -125"/>
    <weight gauge="german-fresh" is="21 16 602 1253 1135 411 309 445"/>
    <weight gauge="french-fresh" is="-315 -236 -25 -508 -932 -766 -892 -756"/>
    <weight gauge="german-guns" is="74 55 55 55 55 55 55 233"/>
    <weight gauge="french-guns" is="-127 -96 -334 -96 -139 -188 -96 -1874"/>
    <weight gauge="german-heavy-guns" is="147 110 110 110 501 128 456 487"/>
    <weight gauge="french-heavy-guns" is="-162 -121 -177 -907 -941 -1375 -745 -1032"/>
    <weight gauge="german-coming" is="171 127 747 560 1050 1410 1463 909"/>
    <weight gauge="french-coming" is="-1004 -753 -1247 -908 -936 -1214 -1081 -743"/>
    <weight gauge="lead" is="1561 1172 387 10 35 207 199 60"/>
    <weight gauge="body-count" is="2438 1831 2321 2381 1826 1183 629 222"/>
    <weight gauge="spearhead" is="25 19 75 19 19 19 176 19"/>
    <weight gauge="owed" is="2319 1740 430 497 626 1025 239 135"/>
    <weight gauge="french-to-move" is="-5634 -4228 -6403 -7469 -9134 -8362 -7668 -4753"/>
  </model>
</estimate>

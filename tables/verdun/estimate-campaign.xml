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
         base="796 858 -616 -82 45 -49 -4293 -983"
         tide="0 -1 -4 25 -38 1 -16 19 26 -3 -18 -25 70 -59 37 -47
               -37 111 65 52 -58 -78 -197 -83 -64 11 63 43 271 173 145 -86
               -305">
    <weight gauge="german-units" is="83 62 366 412 539 907 1294 1092"/>
    <weight gauge="french-units" is="-459 -344 -136 -380 -470 -366 -459 -400"/>
    <weight gauge="german-fresh" is="21 16 74 375 595 16 207 370"/>
    <weight gauge="french-fresh" is="-356 -268 -672 -1040 -947 -1038 -577 -340"/>
    <weight gauge="german-guns" is="73 55 55 55 55 55 55 443"/>
    <weight gauge="french-guns" is="-119 -90 -90 -90 -212 -578 -90 -90"/>
    <weight gauge="german-heavy-guns" is="142 106 670 1095 1375 1992 2053 2530"/>
    <weight gauge="french-heavy-guns" is="-158 -118 -360 -643 -2115 -1913 -613 -3498"/>
    <weight gauge="german-coming" is="47 35 35 233 1203 821 1271 511"/>
    <weight gauge="french-coming" is="-666 -499 -981 -1227 -1116 -1511 -1168 -940"/>
    <weight gauge="german-exposed" is="-102 -76 -76 -76 -76 -76 -76 -203"/>
    <weight gauge="french-exposed" is="184 138 138 138 138 138 138 138"/>
    <weight gauge="german-threat" is="228 171 171 171 171 171 171 171"/>
    <weight gauge="french-threat" is="-9304 -6983 -5128 -4493 -2561 -1448 -715 -2339"/>
    <weight gauge="fort-pull" is="232 174 174 174 174 174 174 174"/>
    <weight gauge="lead" is="3797 2850 1780 1126 714 332 11 11"/>
    <weight gauge="body-count" is="320 240 973 1169 1174 1015 579 460"/>
    <weight gauge="spearhead" is="169 127 284 247 20 20 73 20"/>
    <weight gauge="advance" is="43 32 32 32 32 32 381 196"/>
    <weight gauge="owed" is="169 127 127 154 2795 1096 500 127"/>
    <weight gauge="french-to-move" is="-8209 -6161 -7497 -7712 -8181 -7986 -8890 -762"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36"
         base="-1070 -589 -1755 -1091 -385 -400 -4250 587">
    <weight gauge="german-units" is="112 84 359 420 539 943 1296 1040"/>
    <weight gauge="french-units" is="-460 -345 -153 -375 -468 -371 -447 -489"/>
    <weight gauge="german-fresh" is="22 16 135 394 623 16 363 362"/>
    <weight gauge="french-fresh" is="-338 -254 -684 -1051 -964 -1010 -655 -737"/>
    <weight gauge="german-guns" is="73 55 55 55 55 55 55 141"/>
    <weight gauge="french-guns" is="-119 -90 -90 -90 -338 -858 -90 -90"/>
    <weight gauge="german-heavy-guns" is="142 106 661 1105 1359 1955 2059 2596"/>
    <weight gauge="french-heavy-guns" is="-157 -118 -365 -578 -1944 -1563 -640 -3295"/>
    <weight gauge="german-coming" is="47 35 35 230 1171 752 1322 671"/>
    <weight gauge="french-coming" is="-677 -509 -991 -1217 -1119 -1473 -1166 -936"/>
    <weight gauge="lead" is="2450 1839 991 470 356 166 11 11"/>
    <weight gauge="body-count" is="1662 1247 1762 1812 1521 1188 578 501"/>
    <weight gauge="spearhead" is="163 123 333 302 20 20 108 20"/>
    <weight gauge="owed" is="169 127 127 127 2532 971 745 127"/>
    <weight gauge="french-to-move" is="-8686 -6519 -6680 -7178 -8866 -7499 -8524 -3180"/>
  </model>
</estimate>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-five-days" system="verdun" source="house"
          title="Who is winning in five-days" games="1500" seed="1">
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
  <fitted table="five-days" digest="ba797d2f3b006a1d"/>
  <fitted table="terrain" digest="9b2f001c5f7da7c6"/>
  <fitted table="units" digest="44f2ef35e7749954"/>
  <fitted table="figures" digest="f5cebabd66bbda37"/>
  <fitted table="calendar" digest="6d529c0b1dc5b35c"/>
  <fitted table="bombardment" digest="5970dde71fdd9bac"/>
  <fitted table="assault" digest="55d9020d553b5194"/>
  <fitted table="east-bank" digest="5360dc41cf64cd36"/>
  <fitted table="campaign" digest="9e9a7d02488b404f"/>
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

  <model mode="play" left="0 1 3 6 10"
         base="6348 -1730 -2795 -483 98"
         tide="0 -108 202 -76 5 -100 -51 -24 224 74 -163">
    <weight gauge="german-units" is="37 27 119 369 482"/>
    <weight gauge="french-units" is="-38 -29 -191 -429 -192"/>
    <weight gauge="german-fresh" is="39 29 29 29 29"/>
    <weight gauge="french-fresh" is="-903 -678 -473 -724 -1066"/>
    <weight gauge="german-guns" is="173 130 130 130 770"/>
    <weight gauge="french-guns" is="-637 -478 -1806 -817 -115"/>
    <weight gauge="german-heavy-guns" is="1370 1028 2192 2711 2702"/>
    <weight gauge="french-heavy-guns" is="-271 -203 -203 -203 -203"/>
    <weight gauge="german-coming" is="243 183 137 117 683"/>
    <weight gauge="french-coming" is="-2051 -1539 -1667 -1827 -1642"/>
    <weight gauge="german-exposed" is="-100 -74 -74 -1372 -326"/>
    <weight gauge="french-exposed" is="317 238 238 1406 542"/>
    <weight gauge="german-threat" is="184 138 580 138 138"/>
    <weight gauge="french-threat" is="-1542 -1157 -1098 -448 -448"/>
    <weight gauge="fort-pull" is="9629 7228 8029 4459 2233"/>
    <weight gauge="lead" is="3737 2805 1265 727 534"/>
    <weight gauge="body-count" is="877 658 998 1180 1097"/>
    <weight gauge="spearhead" is="166 124 491 51 35"/>
    <weight gauge="advance" is="90 67 570 667 67"/>
    <weight gauge="owed" is="2435 1827 89 89 89"/>
    <weight gauge="french-to-move" is="-32848 -24655 -20616 -15077 -10081"/>
  </model>

  <model mode="referee" left="0 1 3 6 10"
         base="9287 898 -1229 -95 1469">
    <weight gauge="german-units" is="213 160 185 27 212"/>
    <weight gauge="french-units" is="-38 -29 -186 -318 -107"/>
    <weight gauge="german-fresh" is="39 29 305 616 311"/>
    <weight gauge="french-fresh" is="-1470 -1103 -912 -1217 -1513"/>
    <weight gauge="german-guns" is="173 130 130 130 635"/>
    <weight gauge="french-guns" is="-1274 -956 -2931 -1131 -115"/>
    <weight gauge="german-heavy-guns" is="1447 1086 2339 3052 2942"/>
    <weight gauge="french-heavy-guns" is="-270 -203 -203 -203 -203"/>
    <weight gauge="german-coming" is="240 181 159 45 466"/>
    <weight gauge="french-coming" is="-2011 -1510 -1795 -1785 -1526"/>
    <weight gauge="lead" is="3883 2915 1186 398 407"/>
    <weight gauge="body-count" is="838 630 1473 1669 1395"/>
    <weight gauge="spearhead" is="211 158 591 346 122"/>
    <weight gauge="owed" is="2477 1860 89 155 89"/>
    <weight gauge="french-to-move" is="-39301 -29498 -20514 -15889 -10251"/>
  </model>
</estimate>

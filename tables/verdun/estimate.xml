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
         base="251 -2347 -1595 -586 -1307 -1832 -2467 -355">
    <weight gauge="german-units" is="22 17 22 145 259 253 225 166"/>
    <weight gauge="french-units" is="-27 -20 -70 -243 -235 -221 -165 -99"/>
    <weight gauge="german-fresh" is="26 19 82 158 237 196 155 113"/>
    <weight gauge="french-fresh" is="-139 -104 -261 -348 -235 -192 -195 -130"/>
    <weight gauge="german-guns" is="86 65 92 65 73 65 200 255"/>
    <weight gauge="french-guns" is="-288 -216 -543 -331 -293 -306 -143 -92"/>
    <weight gauge="german-heavy-guns" is="158 118 192 1384 2441 2334 1918 1505"/>
    <weight gauge="french-heavy-guns" is="-138 -103 -294 -1388 -2390 -2075 -1667 -1121"/>
    <weight gauge="german-coming" is="43 32 32 69 483 392 372 260"/>
    <weight gauge="french-coming" is="-955 -717 -596 -371 -255 -228 -180 -121"/>
    <weight gauge="german-exposed" is="-110 -83 -91 -124 -83 -83 -83 -83"/>
    <weight gauge="french-exposed" is="239 179 179 179 179 179 179 191"/>
    <weight gauge="german-threat" is="220 165 165 165 165 165 165 165"/>
    <weight gauge="french-threat" is="-5462 -4099 -3064 -4782 -3031 -1588 -790 -504"/>
    <weight gauge="fort-pull" is="355 267 2403 1889 1649 1473 1087 861"/>
    <weight gauge="lead" is="2734 2052 1445 907 645 549 386 246"/>
    <weight gauge="body-count" is="2009 1508 1499 1294 1109 965 685 437"/>
    <weight gauge="spearhead" is="47 35 194 35 35 35 71 49"/>
    <weight gauge="advance" is="68 51 51 51 85 174 146 118"/>
    <weight gauge="owed" is="150 113 113 113 728 312 113 243"/>
    <weight gauge="french-to-move" is="-16727 -12555 -11847 -9608 -6548 -4927 -4298 -3029"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36"
         base="-294 -2867 -1414 -338 -1155 -1513 -2261 -197">
    <weight gauge="german-units" is="22 17 43 156 276 272 238 174"/>
    <weight gauge="french-units" is="-27 -20 -108 -282 -251 -238 -178 -106"/>
    <weight gauge="german-fresh" is="26 19 146 213 290 245 192 138"/>
    <weight gauge="french-fresh" is="-34 -25 -297 -398 -260 -215 -212 -139"/>
    <weight gauge="german-guns" is="86 65 83 65 77 65 203 258"/>
    <weight gauge="french-guns" is="-123 -92 -658 -468 -367 -385 -184 -92"/>
    <weight gauge="german-heavy-guns" is="158 118 238 1376 2438 2340 1925 1509"/>
    <weight gauge="french-heavy-guns" is="-138 -103 -231 -1303 -2363 -2116 -1693 -1138"/>
    <weight gauge="german-coming" is="43 32 32 67 463 372 353 249"/>
    <weight gauge="french-coming" is="-1043 -783 -602 -368 -253 -227 -183 -123"/>
    <weight gauge="lead" is="2438 1830 1318 856 620 541 387 246"/>
    <weight gauge="body-count" is="2209 1658 1595 1357 1141 991 707 450"/>
    <weight gauge="spearhead" is="47 35 237 37 35 63 102 68"/>
    <weight gauge="owed" is="150 113 113 113 754 321 113 263"/>
    <weight gauge="french-to-move" is="-16914 -12695 -11802 -9302 -6295 -4671 -4114 -2957"/>
  </model>
</estimate>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-campaign" system="verdun" source="house"
          title="Who is winning in campaign" games="5000" seed="1">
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
         base="-1233 -1803 -2946 -2912 -2911 -3078 -1778 -1242"
         tide="0 -1 -3 7 -12 3 -5 9 1 -8 -55 -31 38 45 89 33
               21 36 48 -69 -146 -126 -162 -14 -15 75 206 43 137 -25 8 5
               -137">
    <weight gauge="german-units" is="20 15 15 30 267 373 582 649"/>
    <weight gauge="french-units" is="-153 -115 -79 -198 -70 -23 -23 -23"/>
    <weight gauge="german-fresh" is="25 18 103 289 151 18 18 328"/>
    <weight gauge="french-fresh" is="-37 -27 -76 -27 -27 -27 -175 -27"/>
    <weight gauge="german-guns" is="82 62 62 62 62 62 62 143"/>
    <weight gauge="french-guns" is="-127 -95 -141 -95 -95 -95 -95 -95"/>
    <weight gauge="german-heavy-guns" is="151 113 489 971 1510 1811 2143 2414"/>
    <weight gauge="french-heavy-guns" is="-662 -496 -657 -1151 -2878 -3085 -3634 -6522"/>
    <weight gauge="german-coming" is="619 464 261 531 804 572 600 569"/>
    <weight gauge="french-coming" is="-379 -285 -283 -483 -345 -482 -745 -702"/>
    <weight gauge="german-exposed" is="-113 -85 -85 -85 -85 -85 -85 -85"/>
    <weight gauge="french-exposed" is="235 176 176 176 176 176 176 863"/>
    <weight gauge="german-threat" is="271 203 203 203 203 203 203 203"/>
    <weight gauge="french-threat" is="-8285 -6218 -8270 -9287 -7488 -5541 -4143 -1778"/>
    <weight gauge="fort-pull" is="442 332 332 332 332 332 332 1382"/>
    <weight gauge="lead" is="3190 2394 1853 1318 994 717 435 306"/>
    <weight gauge="body-count" is="1691 1269 1847 1879 1674 1544 1086 720"/>
    <weight gauge="spearhead" is="56 42 42 42 42 42 42 42"/>
    <weight gauge="advance" is="64 48 48 48 48 48 48 283"/>
    <weight gauge="owed" is="182 137 137 137 697 241 137 372"/>
    <weight gauge="french-to-move" is="-11181 -8392 -8195 -7842 -6705 -6225 -5645 -3646"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36"
         base="-2925 -3024 -4389 -4477 -4187 -3921 -2366 -808">
    <weight gauge="german-units" is="20 15 15 25 255 388 613 668"/>
    <weight gauge="french-units" is="-155 -116 -55 -210 -105 -23 -23 -23"/>
    <weight gauge="german-fresh" is="25 18 154 335 206 18 18 390"/>
    <weight gauge="french-fresh" is="-37 -27 -129 -27 -27 -27 -262 -100"/>
    <weight gauge="german-guns" is="82 62 62 62 62 62 62 81"/>
    <weight gauge="french-guns" is="-128 -95 -142 -95 -95 -95 -95 -95"/>
    <weight gauge="german-heavy-guns" is="151 113 494 978 1519 1800 2139 2370"/>
    <weight gauge="french-heavy-guns" is="-738 -553 -718 -1165 -2908 -3037 -3708 -6092"/>
    <weight gauge="german-coming" is="601 451 246 535 820 509 670 398"/>
    <weight gauge="french-coming" is="-312 -235 -252 -423 -321 -576 -692 -743"/>
    <weight gauge="lead" is="1956 1468 772 198 18 17 17 77"/>
    <weight gauge="body-count" is="2910 2184 2881 2970 2630 2266 1471 1016"/>
    <weight gauge="spearhead" is="56 42 42 42 42 42 42 42"/>
    <weight gauge="owed" is="345 259 259 290 989 642 179 137"/>
    <weight gauge="french-to-move" is="-10854 -8147 -7696 -7370 -6628 -5987 -5433 -4593"/>
  </model>
</estimate>

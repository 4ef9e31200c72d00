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
         base="6281 -1805 -2550 -771 -22"
         tide="0 -121 227 -72 -25 -90 -49 -26 218 95 -175">
    <weight gauge="german-units" is="37 27 144 314 490"/>
    <weight gauge="french-units" is="-38 -29 -29 -201 -118"/>
    <weight gauge="german-fresh" is="39 29 29 29 29"/>
    <weight gauge="french-fresh" is="-899 -675 -571 -1033 -1130"/>
    <weight gauge="german-guns" is="173 130 130 130 742"/>
    <weight gauge="french-guns" is="-366 -275 -2317 -769 -115"/>
    <weight gauge="german-heavy-guns" is="1338 1004 2211 2720 2746"/>
    <weight gauge="french-heavy-guns" is="-271 -203 -203 -203 -203"/>
    <weight gauge="german-coming" is="247 185 119 131 710"/>
    <weight gauge="french-coming" is="-2034 -1527 -1673 -1781 -1651"/>
    <weight gauge="german-exposed" is="-100 -74 -109 -1224 -425"/>
    <weight gauge="french-exposed" is="317 238 406 1077 395"/>
    <weight gauge="german-threat" is="184 138 823 138 138"/>
    <weight gauge="french-threat" is="-2088 -1567 -931 -1310 -448"/>
    <weight gauge="fort-pull" is="9924 7449 7168 4688 2039"/>
    <weight gauge="lead" is="3817 2865 1314 673 493"/>
    <weight gauge="body-count" is="776 583 966 1255 1114"/>
    <weight gauge="spearhead" is="175 131 479 81 28"/>
    <weight gauge="advance" is="90 67 519 876 67"/>
    <weight gauge="owed" is="2462 1848 89 89 89"/>
    <weight gauge="french-to-move" is="-30943 -23225 -21411 -15030 -10449"/>
  </model>

  <model mode="referee" left="0 1 3 6 10"
         base="9124 830 -1072 -567 1260">
    <weight gauge="german-units" is="214 160 179 27 219"/>
    <weight gauge="french-units" is="-38 -29 -57 -77 -50"/>
    <weight gauge="german-fresh" is="39 29 311 604 321"/>
    <weight gauge="french-fresh" is="-1473 -1105 -955 -1479 -1571"/>
    <weight gauge="german-guns" is="173 130 130 132 597"/>
    <weight gauge="french-guns" is="-971 -729 -3412 -1182 -115"/>
    <weight gauge="german-heavy-guns" is="1430 1073 2360 3050 2934"/>
    <weight gauge="french-heavy-guns" is="-271 -203 -203 -203 -203"/>
    <weight gauge="german-coming" is="248 186 151 38 469"/>
    <weight gauge="french-coming" is="-1970 -1479 -1846 -1720 -1528"/>
    <weight gauge="lead" is="3903 2929 1215 294 351"/>
    <weight gauge="body-count" is="779 585 1446 1815 1465"/>
    <weight gauge="spearhead" is="221 166 576 390 99"/>
    <weight gauge="owed" is="2522 1892 89 153 89"/>
    <weight gauge="french-to-move" is="-38374 -28802 -20915 -15819 -10435"/>
  </model>
</estimate>

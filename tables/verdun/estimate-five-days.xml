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
         base="8013 149 -559 -819 2148"
         tide="0 -38 74 36 -41 -140 -8 99 67 31 -80">
    <weight gauge="german-units" is="91 69 171 571 781"/>
    <weight gauge="french-units" is="-37 -27 -27 -320 -607"/>
    <weight gauge="german-fresh" is="40 30 35 465 30"/>
    <weight gauge="french-fresh" is="-124 -93 -774 -311 -654"/>
    <weight gauge="german-guns" is="160 120 120 935 2137"/>
    <weight gauge="french-guns" is="-142 -108 -108 -108 -108"/>
    <weight gauge="german-heavy-guns" is="338 254 254 254 254"/>
    <weight gauge="french-heavy-guns" is="-1500 -1126 -366 -464 -2485"/>
    <weight gauge="german-coming" is="37 28 28 84 183"/>
    <weight gauge="french-coming" is="-1253 -940 -1535 -1392 -2013"/>
    <weight gauge="german-exposed" is="-89 -66 -66 -572 -1279"/>
    <weight gauge="french-exposed" is="180 135 760 135 135"/>
    <weight gauge="german-threat" is="192 144 144 144 144"/>
    <weight gauge="french-threat" is="-8287 -6220 -9623 -2959 -309"/>
    <weight gauge="fort-pull" is="9197 6903 12569 3639 3764"/>
    <weight gauge="lead" is="5503 4130 1828 1051 798"/>
    <weight gauge="body-count" is="32 23 766 831 997"/>
    <weight gauge="spearhead" is="44 33 33 449 122"/>
    <weight gauge="advance" is="70 52 52 52 428"/>
    <weight gauge="owed" is="119 90 848 1233 885"/>
    <weight gauge="french-to-move" is="-37375 -28052 -21813 -13196 -6860"/>
  </model>

  <model mode="referee" left="0 1 3 6 10"
         base="8305 694 856 -1252 3119">
    <weight gauge="german-units" is="357 268 60 183 296"/>
    <weight gauge="french-units" is="-37 -27 -27 -468 -815"/>
    <weight gauge="german-fresh" is="41 30 484 1001 674"/>
    <weight gauge="french-fresh" is="-860 -645 -1754 -516 -895"/>
    <weight gauge="german-guns" is="160 120 120 1017 2009"/>
    <weight gauge="french-guns" is="-142 -108 -108 -108 -173"/>
    <weight gauge="german-heavy-guns" is="338 254 254 254 254"/>
    <weight gauge="french-heavy-guns" is="-2248 -1687 -1071 -419 -2270"/>
    <weight gauge="german-coming" is="37 28 28 234 298"/>
    <weight gauge="french-coming" is="-1458 -1094 -1631 -1403 -1937"/>
    <weight gauge="lead" is="4559 3422 955 579 602"/>
    <weight gauge="body-count" is="938 704 1849 1325 1266"/>
    <weight gauge="spearhead" is="74 56 112 740 303"/>
    <weight gauge="owed" is="119 90 934 1635 989"/>
    <weight gauge="french-to-move" is="-39847 -29908 -20010 -13471 -6777"/>
  </model>
</estimate>

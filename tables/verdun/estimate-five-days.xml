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
         base="4853 -2385 -1382 489 1161"
         tide="0 -203 394 -218 211 -373 54 -55 287 79 -189">
    <weight gauge="german-units" is="47 35 127 361 386"/>
    <weight gauge="french-units" is="-238 -178 -318 -446 -387"/>
    <weight gauge="german-fresh" is="128 95 279 387 403"/>
    <weight gauge="french-fresh" is="-890 -668 -974 -719 -452"/>
    <weight gauge="german-guns" is="174 131 131 131 241"/>
    <weight gauge="french-guns" is="-366 -274 -646 -743 -752"/>
    <weight gauge="german-heavy-guns" is="1345 1009 1825 1339 1094"/>
    <weight gauge="french-heavy-guns" is="-1291 -969 -1047 -1313 -3018"/>
    <weight gauge="german-coming" is="268 201 150 110 483"/>
    <weight gauge="french-coming" is="-2704 -2029 -2221 -1968 -1813"/>
    <weight gauge="german-exposed" is="-100 -76 -177 -233 -189"/>
    <weight gauge="french-exposed" is="288 216 216 216 216"/>
    <weight gauge="german-threat" is="165 124 359 124 124"/>
    <weight gauge="french-threat" is="-2283 -1713 -6605 -8450 -5259"/>
    <weight gauge="fort-pull" is="10951 8220 9320 4975 2760"/>
    <weight gauge="lead" is="2602 1953 1173 690 541"/>
    <weight gauge="body-count" is="1410 1059 1088 1027 1002"/>
    <weight gauge="spearhead" is="35 26 364 274 189"/>
    <weight gauge="advance" is="223 168 181 326 340"/>
    <weight gauge="owed" is="785 590 89 89 447"/>
    <weight gauge="french-to-move" is="-26364 -19788 -16808 -12627 -8287"/>
  </model>

  <model mode="referee" left="0 1 3 6 10"
         base="7797 411 796 942 2737">
    <weight gauge="german-units" is="35 27 120 330 348"/>
    <weight gauge="french-units" is="-438 -329 -501 -500 -499"/>
    <weight gauge="german-fresh" is="501 375 581 672 552"/>
    <weight gauge="french-fresh" is="-1509 -1132 -1388 -912 -743"/>
    <weight gauge="german-guns" is="174 131 131 131 131"/>
    <weight gauge="french-guns" is="-1056 -792 -1440 -1046 -971"/>
    <weight gauge="german-heavy-guns" is="1251 938 1822 1277 1158"/>
    <weight gauge="french-heavy-guns" is="-1162 -871 -739 -1118 -2883"/>
    <weight gauge="german-coming" is="340 255 193 218 543"/>
    <weight gauge="french-coming" is="-2695 -2023 -2294 -1954 -1733"/>
    <weight gauge="lead" is="2342 1758 880 518 483"/>
    <weight gauge="body-count" is="1746 1311 1402 1180 1168"/>
    <weight gauge="spearhead" is="40 30 452 342 235"/>
    <weight gauge="owed" is="775 582 89 89 325"/>
    <weight gauge="french-to-move" is="-33855 -25410 -20870 -15436 -8130"/>
  </model>
</estimate>

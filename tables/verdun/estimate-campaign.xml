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
         base="-1186 -1173 -1747 -2524 -2810 -2806 -2339 198"
         tide="0 -4 3 13 -34 17 -21 7 26 1 30 2 -4 -43 -55 -33
               67 111 47 -41 -92 -43 -92 -25 -22 29 69 9 128 30 78 -34
               -132">
    <weight gauge="german-units" is="18 13 13 13 452 910 1059 941"/>
    <weight gauge="french-units" is="-52 -40 -362 -254 -128 -143 -21 -147"/>
    <weight gauge="german-fresh" is="43 33 514 928 970 329 254 500"/>
    <weight gauge="french-fresh" is="-209 -157 -44 -463 -905 -760 -852 -746"/>
    <weight gauge="german-guns" is="73 55 55 55 55 55 130 634"/>
    <weight gauge="french-guns" is="-128 -96 -96 -96 -420 -176 -96 -1130"/>
    <weight gauge="german-heavy-guns" is="146 109 109 115 441 759 1098 415"/>
    <weight gauge="french-heavy-guns" is="-161 -121 -294 -815 -928 -1494 -1283 -2365"/>
    <weight gauge="german-coming" is="46 34 604 661 1348 1446 1246 794"/>
    <weight gauge="french-coming" is="-864 -649 -848 -742 -784 -1264 -1214 -1028"/>
    <weight gauge="german-exposed" is="-1647 -1236 -856 -399 -93 -93 -93 -93"/>
    <weight gauge="french-exposed" is="211 158 158 158 158 158 158 158"/>
    <weight gauge="german-threat" is="200 150 150 150 150 150 150 150"/>
    <weight gauge="french-threat" is="-9248 -6941 -5437 -2222 -1493 -680 -185 -185"/>
    <weight gauge="fort-pull" is="234 176 710 176 176 176 1361 1991"/>
    <weight gauge="lead" is="2792 2096 1141 352 235 262 156 73"/>
    <weight gauge="body-count" is="1384 1039 1629 2031 1680 1103 545 290"/>
    <weight gauge="spearhead" is="26 19 45 19 19 19 105 19"/>
    <weight gauge="advance" is="46 34 34 429 34 34 34 223"/>
    <weight gauge="owed" is="2581 1937 778 917 1186 1792 135 135"/>
    <weight gauge="french-to-move" is="-6840 -5134 -7365 -7679 -8805 -8494 -7651 -3952"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36"
         base="-3582 -2637 -2948 -3031 -2918 -2949 -2141 959">
    <weight gauge="german-units" is="18 13 13 13 430 902 1006 910"/>
    <weight gauge="french-units" is="-161 -121 -450 -241 -93 -82 -21 -110"/>
    <weight gauge="german-fresh" is="146 110 623 1196 1042 376 355 584"/>
    <weight gauge="french-fresh" is="-202 -151 -40 -538 -991 -813 -955 -912"/>
    <weight gauge="german-guns" is="73 55 55 55 55 55 153 548"/>
    <weight gauge="french-guns" is="-128 -96 -96 -96 -516 -193 -96 -1295"/>
    <weight gauge="german-heavy-guns" is="146 109 109 109 436 753 1166 483"/>
    <weight gauge="french-heavy-guns" is="-162 -121 -225 -926 -848 -1533 -1342 -2247"/>
    <weight gauge="german-coming" is="46 34 658 635 1301 1412 1256 774"/>
    <weight gauge="french-coming" is="-598 -449 -791 -696 -856 -1229 -1172 -1014"/>
    <weight gauge="lead" is="1343 1008 317 11 23 185 168 99"/>
    <weight gauge="body-count" is="2684 2015 2383 2382 1889 1195 565 320"/>
    <weight gauge="spearhead" is="25 19 99 66 19 19 140 19"/>
    <weight gauge="owed" is="2778 2085 775 914 1182 1783 183 135"/>
    <weight gauge="french-to-move" is="-6615 -4965 -6198 -7317 -9103 -8283 -7541 -5048"/>
  </model>
</estimate>

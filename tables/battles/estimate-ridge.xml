<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-ridge" system="battles" source="house"
          title="Who is winning in ridge" games="2000" seed="1">
  <!-- The gauges:
    losses                 the share of the attacker's stands that are lost
    defender-losses        the defender's
    suppressed             the share that are lost, suppressed or broken
    defender-suppressed    the defender's
    armour                 the attacker's armour, as a share of all the stands at the start
    defender-armour        the defender's
    isolated               the share of the attacker's stands that are lost or cut off
    defender-isolated      the defender's
    odds                   the attacker's share of the fighting strength
    lead                   where points decide: his lead, as a share of the objectives' worth
    body-count             the part of that which is for stands, and cannot be taken back
    close-share            where points decide: his lead in strength close to the objectives
    wide-share             the same, of the strength that could reach them in time
    result                 whether he would win, draw or lose if the battle ended now
    win-close              where a place gives a win: his lead in strength close to it
    win-wide               the same, of the strength that could reach it in time
    win-far                the same, of all the strength on its side of the table
    win-supplied           how near it is to the nearest stand that is in supply
    win-cleared            how few of the enemy are close to it
    draw-close             where a place gives a draw: his lead in strength close to it
    draw-wide              the same, of the strength that could reach it in time
    defender-to-move       whether it is the defender's turn -->
  <fitted table="ridge" digest="234eaae69b8e33a2"/>
  <fitted table="figures" digest="4945b0ebbd1f6ab2"/>
  <fitted table="morale" digest="f1dedb1496ee6a96"/>
  <fitted table="penetration" digest="59f6280c9c6c2c26"/>
  <fitted table="replacement" digest="fa4a831bc3153cea"/>
  <fitted table="barrage" digest="a24f20adbd4443a5"/>
  <fitted table="movement" digest="a9cecc43a7c175aa"/>
  <fitted table="hit" digest="10c74ed3929ba7a1"/>
  <fitted table="damage" digest="ca82e99bc0b0d128"/>
  <fitted option="days" value="0"/>
  <fitted option="weather" value="scenario"/>

  <model mode="play" left="0 1 3 6 10 16 24"
         base="2622 -122 -791 -4 -928 -3021 -1855"
         tide="0 -27 48 -21 1 -16 -25 5 50 20 55 -104 -6 -80 104 -13
               57 -64 -45 47 5">
    <weight gauge="losses" is="-79 -60 -42 -34 -13 -43 -34"/>
    <weight gauge="defender-losses" is="21 15 33 56 47 49 38"/>
    <weight gauge="suppressed" is="-55 -42 -35 -116 -176 -109 -44"/>
    <weight gauge="defender-suppressed" is="8 6 6 6 6 8 8"/>
    <weight gauge="armour" is="46 34 34 34 61 211 209"/>
    <weight gauge="defender-armour" is="-67 -51 -51 -51 -197 -51 -76"/>
    <weight gauge="isolated" is="-79 -60 -42 -47 -13 -43 -34"/>
    <weight gauge="defender-isolated" is="21 15 49 62 47 49 40"/>
    <weight gauge="odds" is="31 23 139 23 192 487 398"/>
    <weight gauge="lead" is="27413 20575 15808 10371 6986 2072 1584"/>
    <weight gauge="body-count" is="4134 3102 3120 4688 6816 10919 7258"/>
    <weight gauge="close-share" is="52391 39323 35743 36017 31783 9719 2307"/>
    <weight gauge="wide-share" is="26082 19576 21372 30880 37652 21427 1108"/>
    <weight gauge="result" is="28368 21291 12160 4438 474 386 333"/>
    <weight gauge="win-close" is="27341 20521 18465 17816 14887 9524 5902"/>
    <weight gauge="win-wide" is="2664 2000 3331 6212 6105 3386 2162"/>
    <weight gauge="win-far" is="2664 2000 2000 2000 2403 2000 2000"/>
    <weight gauge="win-supplied" is="5236 3930 2000 2000 2000 2000 2000"/>
    <weight gauge="win-cleared" is="2664 2000 2000 2000 2000 2628 2706"/>
    <weight gauge="draw-close" is="6302 4730 3485 2000 2000 2361 2000"/>
    <weight gauge="draw-wide" is="3648 2738 2255 2000 2000 2000 2000"/>
    <weight gauge="defender-to-move" is="-5671 -4257 -4311 -3246 -3997 -2988 -1080"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="2251 -968 -1669 -2347 -2990 -3191 -2241">
    <weight gauge="losses" is="-17 -13 -13 -13 -13 -35 -26"/>
    <weight gauge="defender-losses" is="16 11 22 33 48 61 63"/>
    <weight gauge="suppressed" is="-94 -70 -94 -139 -169 -114 -54"/>
    <weight gauge="defender-suppressed" is="109 81 78 78 54 50 44"/>
    <weight gauge="armour" is="45 34 34 34 98 156 85"/>
    <weight gauge="defender-armour" is="-68 -51 -51 -51 -216 -51 -61"/>
    <weight gauge="isolated" is="-17 -13 -13 -13 -13 -35 -26"/>
    <weight gauge="defender-isolated" is="16 11 36 50 64 72 70"/>
    <weight gauge="odds" is="272 204 367 510 665 634 441"/>
    <weight gauge="lead" is="119997 90064 61263 38690 24709 12486 6727"/>
    <weight gauge="body-count" is="1876 1408 1408 1408 1408 4160 3360"/>
    <weight gauge="defender-to-move" is="-3812 -2861 -3111 -2914 -3714 -1827 -204"/>
  </model>
</estimate>

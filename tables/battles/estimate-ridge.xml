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
         base="613 -2203 -1506 -1119 -777 -2608 -4193"
         tide="0 -42 81 39 -127 13 -41 61 54 9 -40 8 -5 -88 97 -1
               61 -143 33 32 0">
    <weight gauge="losses" is="-20 -15 -15 -19 -15 -15 -16"/>
    <weight gauge="defender-losses" is="14 11 14 40 42 11 11"/>
    <weight gauge="suppressed" is="-10 -7 -81 -120 -187 -123 -103"/>
    <weight gauge="defender-suppressed" is="283 212 232 157 123 65 27"/>
    <weight gauge="armour" is="50 37 37 37 37 37 290"/>
    <weight gauge="defender-armour" is="-66 -49 -49 -49 -49 -264 -337"/>
    <weight gauge="isolated" is="-19 -15 -15 -15 -29 -15 -15"/>
    <weight gauge="defender-isolated" is="14 11 14 155 124 11 11"/>
    <weight gauge="odds" is="33 25 25 25 85 616 977"/>
    <weight gauge="lead" is="18825 14129 436 1491 2757 1697 1420"/>
    <weight gauge="body-count" is="2076 1558 5616 3876 1558 41164 44217"/>
    <weight gauge="close-share" is="55033 41305 74190 65340 19001 18422 4730"/>
    <weight gauge="wide-share" is="1390 1043 1043 1043 39272 12854 1043"/>
    <weight gauge="result" is="34887 26185 14117 5788 1677 224 228"/>
    <weight gauge="win-close" is="11251 8444 14989 20230 24754 12929 9544"/>
    <weight gauge="win-wide" is="2665 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="win-far" is="2665 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="win-supplied" is="2665 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="win-cleared" is="2664 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="draw-close" is="14299 10732 8626 6865 5869 2000 2000"/>
    <weight gauge="draw-wide" is="3152 2366 2569 2000 2000 2000 2000"/>
    <weight gauge="defender-to-move" is="-6942 -5210 -7256 -4877 -5299 -3638 -1284"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="2832 -1407 -1098 -2459 -3284 -4181 -5253">
    <weight gauge="losses" is="-20 -15 -15 -15 -15 -15 -15"/>
    <weight gauge="defender-losses" is="14 11 11 35 24 11 74"/>
    <weight gauge="suppressed" is="-67 -50 -147 -120 -184 -72 -63"/>
    <weight gauge="defender-suppressed" is="314 236 289 191 126 116 26"/>
    <weight gauge="armour" is="50 37 79 37 37 99 80"/>
    <weight gauge="defender-armour" is="-66 -49 -49 -49 -49 -190 -554"/>
    <weight gauge="isolated" is="-20 -15 -15 -15 -15 -21 -15"/>
    <weight gauge="defender-isolated" is="14 11 11 35 56 11 11"/>
    <weight gauge="odds" is="33 25 54 392 693 889 1188"/>
    <weight gauge="lead" is="159354 119605 62602 36340 23338 10752 3328"/>
    <weight gauge="body-count" is="2076 1558 1558 1558 1558 43780 40933"/>
    <weight gauge="defender-to-move" is="-4357 -3270 -4566 -3586 -4849 -2648 -312"/>
  </model>
</estimate>

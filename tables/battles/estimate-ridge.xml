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
         base="311 -1110 -1075 -558 -525 -2697 -2361"
         tide="0 -13 27 -47 45 14 -35 -25 82 -41 21 -53 31 -69 69 69
               52 -38 -143 -100 163">
    <weight gauge="losses" is="-20 -15 -15 -15 -56 -78 -59"/>
    <weight gauge="defender-losses" is="14 11 43 43 82 21 65"/>
    <weight gauge="suppressed" is="-9 -7 -29 -109 -157 -104 -18"/>
    <weight gauge="defender-suppressed" is="32 24 19 69 34 7 7"/>
    <weight gauge="armour" is="50 38 38 38 140 686 903"/>
    <weight gauge="defender-armour" is="-63 -47 -47 -47 -68 -448 -175"/>
    <weight gauge="isolated" is="-20 -15 -15 -15 -56 -78 -59"/>
    <weight gauge="defender-isolated" is="29 21 82 83 115 18 92"/>
    <weight gauge="odds" is="34 25 25 25 25 360 405"/>
    <weight gauge="lead" is="35815 26882 419 2796 419 419 497"/>
    <weight gauge="body-count" is="2126 1596 8321 1699 8123 9849 7348"/>
    <weight gauge="close-share" is="56805 42635 38526 23294 10237 2584 2065"/>
    <weight gauge="wide-share" is="35581 26705 50233 52541 61080 33558 1062"/>
    <weight gauge="result" is="28858 21660 13099 5812 844 210 455"/>
    <weight gauge="win-close" is="16673 12514 15418 19967 23880 22422 16808"/>
    <weight gauge="win-wide" is="2666 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="win-far" is="2664 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="win-supplied" is="2665 2000 2000 2000 2000 4853 2000"/>
    <weight gauge="win-cleared" is="2665 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="draw-close" is="11868 8907 7086 6179 6544 5102 2000"/>
    <weight gauge="draw-wide" is="3007 2257 2000 2000 2000 2000 2000"/>
    <weight gauge="defender-to-move" is="-8720 -6545 -4710 -4313 -4124 -2983 -2324"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="1441 -571 -2286 -2002 -3101 -4449 -2872">
    <weight gauge="losses" is="-20 -15 -15 -15 -35 -84 -63"/>
    <weight gauge="defender-losses" is="15 11 23 40 69 71 56"/>
    <weight gauge="suppressed" is="-10 -7 -51 -121 -162 -101 -68"/>
    <weight gauge="defender-suppressed" is="108 81 104 122 83 43 18"/>
    <weight gauge="armour" is="51 38 70 138 242 497 424"/>
    <weight gauge="defender-armour" is="-63 -47 -47 -47 -53 -139 -126"/>
    <weight gauge="isolated" is="-20 -15 -15 -15 -35 -88 -65"/>
    <weight gauge="defender-isolated" is="15 11 29 48 75 77 60"/>
    <weight gauge="odds" is="72 54 399 392 605 755 593"/>
    <weight gauge="lead" is="146476 109938 64877 36808 17594 7946 2766"/>
    <weight gauge="body-count" is="2126 1596 1596 1596 5302 9741 6505"/>
    <weight gauge="defender-to-move" is="-5646 -4237 -4253 -3828 -4739 -1712 -912"/>
  </model>
</estimate>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate" system="battles" source="house"
          title="Who is winning in any scenario" games="1000" seed="1">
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
  <fitted table="figures" digest="4945b0ebbd1f6ab2"/>
  <fitted table="morale" digest="f1dedb1496ee6a96"/>
  <fitted table="penetration" digest="59f6280c9c6c2c26"/>
  <fitted table="replacement" digest="fa4a831bc3153cea"/>
  <fitted table="barrage" digest="a24f20adbd4443a5"/>
  <fitted table="movement" digest="a9cecc43a7c175aa"/>
  <fitted table="hit" digest="10c74ed3929ba7a1"/>
  <fitted table="damage" digest="ca82e99bc0b0d128"/>

  <model mode="play" left="0 1 3 6 10 16 24 36 54"
         base="-2523 -3330 -2264 -2322 -1814 -2685 -2434 -3284 -2707">
    <weight gauge="losses" is="-23 -17 -17 -17 -17 -17 -17 -17 -17"/>
    <weight gauge="defender-losses" is="18 14 27 88 119 14 60 26 14"/>
    <weight gauge="suppressed" is="-62 -47 -96 -103 -152 -116 -24 -60 -12"/>
    <weight gauge="defender-suppressed" is="225 169 86 103 24 7 7 7 7"/>
    <weight gauge="armour" is="1012 760 612 472 671 910 1009 540 340"/>
    <weight gauge="defender-armour" is="-54 -40 -40 -115 -304 -587 -222 -836 -795"/>
    <weight gauge="isolated" is="-23 -17 -17 -17 -17 -17 -17 -17 -17"/>
    <weight gauge="defender-isolated" is="111 83 89 138 157 14 88 53 28"/>
    <weight gauge="odds" is="43 32 32 32 32 284 346 593 528"/>
    <weight gauge="lead" is="47432 35601 652 652 652 652 652 652 652"/>
    <weight gauge="body-count" is="2665 2000 11695 2000 5425 2000 2000 2000 2000"/>
    <weight gauge="close-share" is="38076 28578 26615 15240 5815 1249 1249 1249 1249"/>
    <weight gauge="wide-share" is="32427 24338 50312 58764 65915 35554 1553 1553 1553"/>
    <weight gauge="result" is="24325 18258 13232 5201 1112 694 752 225 225"/>
    <weight gauge="win-close" is="16673 12514 15418 19967 23880 22422 16808 15971 11132"/>
    <weight gauge="win-wide" is="683 512 512 512 512 512 512 3229 1294"/>
    <weight gauge="win-far" is="622 467 467 467 467 467 467 2058 1406"/>
    <weight gauge="win-supplied" is="734 551 551 551 551 3583 551 7253 5930"/>
    <weight gauge="win-cleared" is="838 629 629 629 629 629 629 629 629"/>
    <weight gauge="draw-close" is="11119 8345 6522 5498 5637 3865 259 259 1848"/>
    <weight gauge="draw-wide" is="727 546 285 285 285 285 285 285 871"/>
    <weight gauge="defender-to-move" is="-6050 -4541 -3619 -3022 -3179 -2592 -2069 -583 -430"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36 54"
         base="-930 -1465 -1440 -2259 -2956 -2925 -2067 -1514 -977">
    <weight gauge="losses" is="-23 -17 -17 -17 -17 -19 -19 -22 -17"/>
    <weight gauge="defender-losses" is="124 93 83 115 121 86 65 36 23"/>
    <weight gauge="suppressed" is="-202 -151 -166 -147 -140 -108 -71 -49 -31"/>
    <weight gauge="defender-suppressed" is="287 216 160 137 93 66 47 26 17"/>
    <weight gauge="armour" is="23 17 20 67 143 163 135 72 45"/>
    <weight gauge="defender-armour" is="-813 -610 -538 -521 -445 -300 -162 -170 -135"/>
    <weight gauge="isolated" is="-23 -17 -17 -17 -17 -23 -21 -22 -17"/>
    <weight gauge="defender-isolated" is="148 111 96 126 129 93 69 39 25"/>
    <weight gauge="odds" is="305 229 323 447 604 629 486 358 252"/>
    <weight gauge="lead" is="100191 75199 46048 25621 12774 4832 702 652 652"/>
    <weight gauge="body-count" is="2665 2000 2000 2412 6708 4005 2493 2000 2000"/>
    <weight gauge="defender-to-move" is="-1750 -1313 -2059 -1894 -2178 -1240 -813 -215 -106"/>
  </model>
</estimate>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-arnhem" system="battles" source="house"
          title="Who is winning in arnhem" games="3000" seed="1">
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
  <fitted table="arnhem" digest="423c2fb882566288"/>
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

  <model mode="play" left="0 1 3 6 10 16 24 36 54"
         base="-3165 -2941 -2372 -2287 -1907 -2060 -2057 -2989 -2739"
         tide="0 21 -40 45 -42 11 -17 26 -19 58 -25 35 -67 33 -52 10
               -10 -16 -156 173 77 24 32 29 57 -34 -59 -79 -29 -54 -68 -1
               19 62 97 33 33 -170 -114 -12 -48 49 96 36 131 130 97 -42
               -85 -124 -59 11 -57 24 36">
    <weight gauge="losses" is="-142 -106 -53 -57 -66 -61 -19 -24 -19"/>
    <weight gauge="defender-losses" is="23 18 18 18 18 18 18 18 18"/>
    <weight gauge="suppressed" is="-36 -27 -33 -64 -103 -57 -38 -10 -10"/>
    <weight gauge="defender-suppressed" is="13 10 11 10 10 10 28 19 12"/>
    <weight gauge="armour" is="2688 2017 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="defender-armour" is="-207 -155 -155 -155 -386 -391 -155 -155 -155"/>
    <weight gauge="isolated" is="-24 -19 -19 -19 -19 -35 -19 -24 -19"/>
    <weight gauge="defender-isolated" is="23 18 18 18 18 18 18 18 18"/>
    <weight gauge="odds" is="60 46 46 46 46 222 226 416 406"/>
    <weight gauge="lead" is="12954 9723 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 9823 28555 16442 8800 5540"/>
    <weight gauge="close-share" is="57961 43503 41617 36240 23248 7813 2000 2000 2000"/>
    <weight gauge="wide-share" is="28711 21549 27266 32074 30336 14372 2000 2000 2000"/>
    <weight gauge="result" is="17168 12886 11034 6420 3599 1332 777 242 242"/>
    <weight gauge="win-close" is="16515 12395 17970 19383 17362 11392 9612 8323 5297"/>
    <weight gauge="win-wide" is="1018 765 813 4871 8171 5956 4186 5154 3849"/>
    <weight gauge="win-far" is="1532 1150 1150 1150 1150 1249 1150 2836 2928"/>
    <weight gauge="win-supplied" is="10147 7616 1876 1166 2463 872 2314 5685 3361"/>
    <weight gauge="win-cleared" is="2682 2013 906 906 906 906 906 906 906"/>
    <weight gauge="draw-close" is="585 439 439 1325 1718 636 439 439 439"/>
    <weight gauge="draw-wide" is="12413 9316 7497 6432 4404 2534 1105 821 876"/>
    <weight gauge="defender-to-move" is="-1555 -1167 -2766 -1824 -2517 -1613 -703 -284 -194"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36 54"
         base="-3510 -2942 -2734 -3150 -2933 -3854 -2666 -3454 -3371">
    <weight gauge="losses" is="-57 -42 -19 -19 -19 -35 -19 -19 -19"/>
    <weight gauge="defender-losses" is="23 18 18 18 99 109 55 18 18"/>
    <weight gauge="suppressed" is="-166 -124 -126 -107 -95 -53 -56 -10 -10"/>
    <weight gauge="defender-suppressed" is="376 282 291 225 152 99 111 69 56"/>
    <weight gauge="armour" is="2665 2000 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="defender-armour" is="-1783 -1339 -1313 -1212 -1483 -527 -155 -155 -155"/>
    <weight gauge="isolated" is="-26 -19 -19 -19 -19 -19 -19 -19 -19"/>
    <weight gauge="defender-isolated" is="23 18 18 18 40 54 32 18 18"/>
    <weight gauge="odds" is="783 588 564 687 699 792 551 706 681"/>
    <weight gauge="lead" is="91745 68860 46848 29998 19032 9641 4899 2808 2000"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 5479 11329 6213 3326 2093"/>
    <weight gauge="defender-to-move" is="-363 -272 -971 -1317 -1156 -590 -463 -75 179"/>
  </model>
</estimate>

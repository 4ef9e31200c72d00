<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-arnhem" system="battles" source="house"
          title="Who is winning in arnhem" games="8000" seed="1">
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
         base="-3383 -3287 -2394 -2375 -2040 -2784 -2842 -5071 -8353"
         tide="0 7 -13 36 -47 6 7 -21 22 38 0 11 -43 1 -49 8
               -3 -43 -127 151 77 60 80 -2 85 -48 -17 -71 -16 -107 -52 -78
               12 -20 50 -35 11 -35 -31 2 30 19 90 48 72 94 95 -4
               -56 -81 -46 -55 -28 26 -7">
    <weight gauge="losses" is="-26 -19 -19 -19 -19 -19 -19 -19 -19"/>
    <weight gauge="defender-losses" is="22 17 17 17 17 17 17 17 17"/>
    <weight gauge="suppressed" is="-40 -29 -42 -69 -103 -43 -54 -10 -10"/>
    <weight gauge="defender-suppressed" is="13 10 10 10 10 10 10 10 10"/>
    <weight gauge="armour" is="2977 2234 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="defender-armour" is="-203 -152 -188 -152 -152 -569 -746 -535 -415"/>
    <weight gauge="isolated" is="-25 -19 -19 -19 -19 -19 -19 -19 -19"/>
    <weight gauge="defender-isolated" is="22 17 17 17 17 17 17 17 17"/>
    <weight gauge="odds" is="59 45 45 45 45 302 419 830 1475"/>
    <weight gauge="lead" is="29271 21969 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 10157 58588 55502 29705 18700"/>
    <weight gauge="close-share" is="76294 57262 87635 70889 19633 12780 2000 2000 2000"/>
    <weight gauge="wide-share" is="2665 2000 2000 2000 46596 13927 2000 2000 2000"/>
    <weight gauge="result" is="17449 13097 9275 4995 2119 1106 618 244 244"/>
    <weight gauge="win-close" is="19494 14631 20083 19821 19154 7633 7610 3404 1354"/>
    <weight gauge="win-wide" is="992 745 1418 5924 8064 6561 4330 2681 1535"/>
    <weight gauge="win-far" is="1502 1127 1127 1127 1127 5542 2679 1402 1127"/>
    <weight gauge="win-supplied" is="6367 4779 874 874 874 874 1927 11360 5977"/>
    <weight gauge="win-cleared" is="6174 4634 904 904 904 904 904 904 904"/>
    <weight gauge="draw-close" is="2571 1930 438 438 1006 438 438 438 572"/>
    <weight gauge="draw-wide" is="10203 7658 7003 6614 4123 2732 2133 821 1879"/>
    <weight gauge="defender-to-move" is="-55 -41 -2892 -1174 -2139 -1674 -307 -322 -478"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36 54"
         base="-3064 -2859 -2403 -3202 -3567 -4514 -4051 -5156 -8203">
    <weight gauge="losses" is="-26 -19 -19 -19 -19 -19 -19 -19 -19"/>
    <weight gauge="defender-losses" is="22 17 17 17 24 66 109 17 17"/>
    <weight gauge="suppressed" is="-142 -107 -123 -75 -67 -19 -43 -10 -10"/>
    <weight gauge="defender-suppressed" is="388 291 305 239 152 107 55 27 31"/>
    <weight gauge="armour" is="2665 2000 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="defender-armour" is="-2076 -1558 -1528 -1271 -1181 -643 -508 -343 -340"/>
    <weight gauge="isolated" is="-26 -19 -19 -19 -19 -19 -19 -19 -19"/>
    <weight gauge="defender-isolated" is="22 17 17 17 43 52 40 17 17"/>
    <weight gauge="odds" is="699 525 480 641 764 898 851 1031 1571"/>
    <weight gauge="lead" is="156035 117113 60072 34147 22770 9928 3101 2168 2000"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 2000 50895 45774 24499 15422"/>
    <weight gauge="defender-to-move" is="748 561 -859 -1051 -1355 -794 -577 -417 49"/>
  </model>
</estimate>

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
         base="-2106 -3263 -2591 -2008 -2169 -3836 -5538 -6803 -9548">
    <weight gauge="losses" is="-22 -16 -16 -16 -16 -16 -16 -16 -16"/>
    <weight gauge="defender-losses" is="18 14 14 14 14 14 14 14 14"/>
    <weight gauge="suppressed" is="-11 -8 -55 -84 -129 -33 -37 -8 -8"/>
    <weight gauge="defender-suppressed" is="136 102 167 68 56 30 7 7 7"/>
    <weight gauge="armour" is="1177 883 646 635 449 492 556 298 187"/>
    <weight gauge="defender-armour" is="-52 -39 -39 -39 -39 -735 -705 -1036 -1027"/>
    <weight gauge="isolated" is="-121 -91 -82 -96 -150 -65 -16 -16 -16"/>
    <weight gauge="defender-isolated" is="18 14 14 129 96 14 14 14 14"/>
    <weight gauge="odds" is="42 32 32 32 160 716 1051 1279 1773"/>
    <weight gauge="lead" is="27444 20598 626 626 626 626 626 626 626"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 10157 58588 55502 29705 18700"/>
    <weight gauge="close-share" is="75979 57026 87398 70603 19252 12260 1268 1268 1268"/>
    <weight gauge="wide-share" is="2129 1598 1598 1598 46283 13606 1598 1598 1598"/>
    <weight gauge="result" is="26232 19689 11142 6112 2440 232 232 232 383"/>
    <weight gauge="win-close" is="11251 8444 14989 20230 24754 12929 9544 3858 1956"/>
    <weight gauge="win-wide" is="686 515 515 515 515 515 515 515 515"/>
    <weight gauge="win-far" is="619 464 464 464 464 464 464 464 464"/>
    <weight gauge="win-supplied" is="746 560 560 560 560 560 560 8177 4642"/>
    <weight gauge="win-cleared" is="839 630 630 630 630 630 630 630 630"/>
    <weight gauge="draw-close" is="13240 9937 7829 5902 4587 252 252 252 2149"/>
    <weight gauge="draw-wide" is="1263 948 1148 283 283 283 283 283 2145"/>
    <weight gauge="defender-to-move" is="-938 -704 -4993 -2750 -3405 -2474 -514 -806 -1008"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36 54"
         base="-1677 -2657 -1908 -3421 -4600 -5529 -6420 -6615 -9112">
    <weight gauge="losses" is="-22 -16 -16 -16 -16 -16 -16 -16 -16"/>
    <weight gauge="defender-losses" is="18 14 14 14 14 14 77 14 14"/>
    <weight gauge="suppressed" is="-193 -145 -177 -117 -165 -41 -43 -8 -8"/>
    <weight gauge="defender-suppressed" is="261 196 223 112 71 90 7 7 14"/>
    <weight gauge="armour" is="24 18 18 18 18 247 173 92 58"/>
    <weight gauge="defender-armour" is="-697 -523 -361 -303 -298 -574 -835 -1054 -1037"/>
    <weight gauge="isolated" is="-22 -16 -16 -16 -16 -45 -16 -16 -16"/>
    <weight gauge="defender-isolated" is="18 14 14 14 46 14 14 14 14"/>
    <weight gauge="odds" is="663 498 414 719 995 1133 1353 1372 1805"/>
    <weight gauge="lead" is="155784 116925 59883 33919 22466 9514 2518 1348 848"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 2000 50895 45774 24499 15422"/>
    <weight gauge="defender-to-move" is="1960 1471 -3020 -2131 -2965 -1619 -82 -645 -281"/>
  </model>
</estimate>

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
         base="-2786 -2761 -2592 -609 -1263 -2781 -1958 -1602 -1171">
    <weight gauge="losses" is="-20 -15 -15 -38 -15 -15 -15 -15 -15"/>
    <weight gauge="defender-losses" is="18 13 17 13 13 13 14 13 13"/>
    <weight gauge="suppressed" is="-10 -8 -8 -97 -141 -56 -8 -8 -8"/>
    <weight gauge="defender-suppressed" is="10 8 8 8 8 8 8 8 8"/>
    <weight gauge="armour" is="1012 759 725 636 479 387 319 171 108"/>
    <weight gauge="defender-armour" is="-50 -38 -432 -788 -759 -467 -372 -404 -320"/>
    <weight gauge="isolated" is="-20 -15 -15 -51 -15 -15 -15 -15 -15"/>
    <weight gauge="defender-isolated" is="18 13 33 19 13 13 16 13 13"/>
    <weight gauge="odds" is="141 106 227 65 226 471 391 367 304"/>
    <weight gauge="lead" is="34485 25883 19624 11881 6812 612 612 612 612"/>
    <weight gauge="body-count" is="2665 2000 2000 3648 5992 6259 4035 2500 2000"/>
    <weight gauge="close-share" is="64144 48144 42964 42276 34612 8036 1269 1269 1269"/>
    <weight gauge="wide-share" is="51530 38676 37327 44394 46114 23497 2553 1780 1639"/>
    <weight gauge="result" is="19802 14862 8669 3096 382 216 216 216 216"/>
    <weight gauge="win-close" is="27341 20521 18465 17816 14887 9524 5902 2361 508"/>
    <weight gauge="win-wide" is="815 612 2799 5982 5995 3329 2126 1809 1006"/>
    <weight gauge="win-far" is="602 452 452 452 1121 620 575 997 670"/>
    <weight gauge="win-supplied" is="3211 2410 477 477 477 477 477 477 477"/>
    <weight gauge="win-cleared" is="1116 838 838 838 838 2022 2324 838 838"/>
    <weight gauge="draw-close" is="5109 3835 2588 916 654 1332 938 451 253"/>
    <weight gauge="draw-wide" is="1765 1325 839 289 289 289 289 345 355"/>
    <weight gauge="defender-to-move" is="-2162 -1623 -2827 -2157 -3029 -2245 -595 -424 -306"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36 54"
         base="-3232 -2760 -2858 -2861 -3231 -3017 -1829 -1133 -595">
    <weight gauge="losses" is="-20 -15 -15 -15 -15 -15 -15 -16 -15"/>
    <weight gauge="defender-losses" is="18 13 40 30 41 46 53 30 18"/>
    <weight gauge="suppressed" is="-150 -112 -119 -141 -132 -58 -18 -10 -8"/>
    <weight gauge="defender-suppressed" is="90 67 70 64 45 49 43 26 16"/>
    <weight gauge="armour" is="24 18 18 97 114 96 44 25 18"/>
    <weight gauge="defender-armour" is="-517 -388 -467 -537 -477 -282 -236 -184 -135"/>
    <weight gauge="isolated" is="-20 -15 -15 -15 -15 -15 -15 -16 -15"/>
    <weight gauge="defender-isolated" is="54 40 64 51 59 58 60 35 21"/>
    <weight gauge="odds" is="925 694 700 717 760 659 460 328 231"/>
    <weight gauge="lead" is="98309 73786 52454 34216 21752 9884 5070 2714 1708"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 2601 2000 2000 2000 2000"/>
    <weight gauge="defender-to-move" is="-894 -671 -1584 -1458 -1781 -970 -165 -133 -76"/>
  </model>
</estimate>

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
         base="-1025 -2361 -2262 -1853 -2819 -3793 -3655 -3044 -2309">
    <weight gauge="losses" is="-122 -91 -77 -81 -100 -74 -20 -40 -20"/>
    <weight gauge="defender-losses" is="18 14 14 14 26 20 45 22 15"/>
    <weight gauge="suppressed" is="-11 -8 -8 -48 -106 -61 -25 -12 -8"/>
    <weight gauge="defender-suppressed" is="161 121 165 135 127 85 62 35 21"/>
    <weight gauge="armour" is="493 370 349 354 299 305 279 149 94"/>
    <weight gauge="defender-armour" is="-52 -39 -39 -39 -39 -110 -39 -39 -39"/>
    <weight gauge="isolated" is="-95 -72 -33 -25 -47 -49 -16 -38 -19"/>
    <weight gauge="defender-isolated" is="18 14 14 14 23 14 31 14 14"/>
    <weight gauge="odds" is="42 32 32 32 289 581 550 479 361"/>
    <weight gauge="lead" is="11125 8350 624 624 624 629 624 624 624"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 9823 28555 16442 8800 5540"/>
    <weight gauge="close-share" is="57645 43266 41379 35953 22866 7291 1266 1266 1266"/>
    <weight gauge="wide-share" is="28536 21418 27135 31915 30124 14084 1594 1594 1594"/>
    <weight gauge="result" is="26388 19806 13392 6776 3483 1032 354 231 231"/>
    <weight gauge="win-close" is="12114 9092 13674 15913 14910 11156 8827 7433 4762"/>
    <weight gauge="win-wide" is="682 512 1232 3041 3999 3185 2194 3337 2455"/>
    <weight gauge="win-far" is="616 463 463 463 463 463 463 1582 1334"/>
    <weight gauge="win-supplied" is="741 556 556 1091 4484 3303 2849 4135 2651"/>
    <weight gauge="win-cleared" is="838 629 629 629 629 629 629 629 629"/>
    <weight gauge="draw-close" is="4972 3732 3555 3295 2172 252 252 252 525"/>
    <weight gauge="draw-wide" is="2200 1651 1321 679 449 283 283 283 394"/>
    <weight gauge="defender-to-move" is="-2922 -2193 -4181 -3029 -3580 -2216 -853 -160 -90"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36 54"
         base="-918 -1470 -1565 -2348 -3021 -3168 -2516 -1634 -1141">
    <weight gauge="losses" is="-22 -16 -16 -16 -64 -76 -48 -41 -26"/>
    <weight gauge="defender-losses" is="18 14 14 14 45 76 76 46 29"/>
    <weight gauge="suppressed" is="-192 -144 -126 -120 -122 -76 -36 -19 -11"/>
    <weight gauge="defender-suppressed" is="243 182 143 119 113 102 76 44 28"/>
    <weight gauge="armour" is="24 18 18 18 18 39 28 19 18"/>
    <weight gauge="defender-armour" is="-730 -548 -448 -426 -441 -248 -94 -39 -39"/>
    <weight gauge="isolated" is="-22 -16 -16 -16 -54 -68 -44 -38 -24"/>
    <weight gauge="defender-isolated" is="18 14 14 14 43 72 70 41 26"/>
    <weight gauge="odds" is="445 334 386 540 680 676 515 354 243"/>
    <weight gauge="lead" is="91653 68791 46779 29915 18921 9490 4686 2508 1579"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 5479 11329 6213 3326 2093"/>
    <weight gauge="defender-to-move" is="-1241 -931 -2193 -2358 -2386 -1174 -172 76 56"/>
  </model>
</estimate>

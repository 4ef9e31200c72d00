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
         base="-4933 -2702 -1580 -1051 -1188 -1928 -1923 -3042 -4616"
         tide="0 42 -80 1 59 2 -42 17 11 15 30 -28 -23 -5 -14 -24
               37 -78 -35 63 100 9 57 -36 -14 -60 26 -88 71 -38 15 -36
               31 50 36 -34 47 -67 -5 2 58 30 80 -12 -8 -43 18 -159
               -54 -79 0 -24 21 39 131">
    <weight gauge="losses" is="-23 -17 -17 -17 -17 -17 -17 -17 -17"/>
    <weight gauge="defender-losses" is="22 16 16 16 16 16 16 16 18"/>
    <weight gauge="suppressed" is="-12 -10 -36 -56 -95 -33 -10 -10 -10"/>
    <weight gauge="defender-suppressed" is="13 10 10 10 10 10 10 33 10"/>
    <weight gauge="armour" is="2707 2031 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="defender-armour" is="-179 -135 -135 -135 -135 -271 -707 -1179 -447"/>
    <weight gauge="isolated" is="-263 -198 -167 -246 -214 -208 -56 -30 -17"/>
    <weight gauge="defender-isolated" is="22 16 16 16 16 16 16 16 18"/>
    <weight gauge="odds" is="54 40 40 40 40 40 40 665 911"/>
    <weight gauge="lead" is="35326 26514 20257 12645 7830 2000 2000 2000 2000"/>
    <weight gauge="body-count" is="2665 2000 2000 3648 5992 6259 4035 2500 2000"/>
    <weight gauge="close-share" is="64459 48380 43201 42562 34993 8555 2000 2000 2000"/>
    <weight gauge="wide-share" is="51609 38735 37386 44465 46209 23627 2736 2037 2000"/>
    <weight gauge="result" is="12970 9734 7839 1789 241 241 241 241 241"/>
    <weight gauge="win-close" is="20806 15616 23538 27899 22264 5965 479 479 479"/>
    <weight gauge="win-wide" is="867 651 651 651 651 651 651 651 651"/>
    <weight gauge="win-far" is="1300 976 976 976 5716 19910 10191 6506 976"/>
    <weight gauge="win-supplied" is="29415 22078 836 836 836 836 836 836 836"/>
    <weight gauge="win-cleared" is="1234 926 926 926 926 6815 28024 926 926"/>
    <weight gauge="draw-close" is="3199 2401 4100 3506 2749 1739 2647 394 394"/>
    <weight gauge="draw-wide" is="7741 5810 652 652 652 652 4092 652 652"/>
    <weight gauge="defender-to-move" is="-4169 -3130 -944 -1800 -1530 -486 455 -68 -55"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36 54"
         base="-3061 -1964 -2195 -2573 -3214 -3268 -2610 -2583 -1908">
    <weight gauge="losses" is="-23 -17 -17 -17 -17 -33 -17 -53 -38"/>
    <weight gauge="defender-losses" is="22 16 16 16 16 16 63 66 45"/>
    <weight gauge="suppressed" is="-237 -177 -164 -160 -126 -39 -10 -15 -14"/>
    <weight gauge="defender-suppressed" is="514 385 299 225 151 96 80 62 40"/>
    <weight gauge="armour" is="2665 2000 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="defender-armour" is="-180 -135 -135 -135 -135 -135 -164 -735 -645"/>
    <weight gauge="isolated" is="-232 -174 -138 -145 -127 -112 -46 -66 -46"/>
    <weight gauge="defender-isolated" is="22 16 16 16 16 16 64 68 46"/>
    <weight gauge="odds" is="539 404 490 607 715 708 584 673 522"/>
    <weight gauge="lead" is="98373 73834 52502 34274 21829 9989 5218 2922 2000"/>
    <weight gauge="body-count" is="2665 2000 2000 2000 2601 2000 2000 2000 2000"/>
    <weight gauge="defender-to-move" is="-641 -481 -1189 -821 -1215 -458 -155 -239 -299"/>
  </model>
</estimate>

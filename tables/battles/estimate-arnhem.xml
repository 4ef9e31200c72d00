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
         base="-4054 -3351 -2324 -2382 -2538 -1411 -1785 -5345 -5399"
         tide="0 49 -97 10 52 12 -34 2 -8 48 7 10 -47 -10 -29 -6
               12 -24 -103 80 32 128 43 34 55 -22 -35 -59 -46 -54 -82 -54
               -3 15 33 -33 -52 -108 -8 8 44 54 80 79 109 23 173 13
               -13 -32 -31 -89 -88 -24 -9">
    <weight gauge="losses" is="-27 -20 -20 -20 -20 -20 -20 -20 -20"/>
    <weight gauge="defender-losses" is="23 18 18 18 18 18 18 18 18"/>
    <weight gauge="suppressed" is="-53 -41 -53 -39 -58 -46 -59 -11 -11"/>
    <weight gauge="defender-suppressed" is="14 10 10 10 10 10 44 10 10"/>
    <weight gauge="armour" is="2857 2145 2000 2000 2000 2000 2173 2000 2000"/>
    <weight gauge="defender-armour" is="-629 -471 -277 -155 -411 -1343 -853 -559 -489"/>
    <weight gauge="isolated" is="-27 -20 -20 -20 -20 -68 -20 -20 -20"/>
    <weight gauge="defender-isolated" is="24 18 18 18 18 18 69 18 18"/>
    <weight gauge="odds" is="63 47 47 47 47 47 314 894 858"/>
    <weight gauge="lead" is="49224 36946 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="body-count" is="2665 2000 11695 2000 5425 2000 2000 2000 2000"/>
    <weight gauge="close-share" is="38531 28919 26957 15654 6366 2000 2000 2000 2000"/>
    <weight gauge="wide-share" is="32619 24482 50457 58939 66148 35872 2000 2000 2000"/>
    <weight gauge="result" is="16816 12622 12061 6239 2431 2723 638 234 234"/>
    <weight gauge="win-close" is="14677 11016 20180 19723 13951 8086 10981 9621 7742"/>
    <weight gauge="win-wide" is="1000 750 750 5075 15635 9188 1961 2880 1604"/>
    <weight gauge="win-far" is="1526 1145 1145 1145 1145 6934 1145 1743 4385"/>
    <weight gauge="win-supplied" is="17063 12807 841 1660 2039 1165 841 11251 10059"/>
    <weight gauge="win-cleared" is="15380 11544 892 892 892 892 892 892 892"/>
    <weight gauge="draw-close" is="6493 4873 434 434 434 434 434 434 434"/>
    <weight gauge="draw-wide" is="6915 5190 6575 6199 6674 5126 791 791 3679"/>
    <weight gauge="defender-to-move" is="-3065 -2300 -1233 -1843 -1810 -1595 -1609 -515 208"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24 36 54"
         base="-1169 -1525 -912 -1180 -1899 -2775 -3038 -5582 -5246">
    <weight gauge="losses" is="-27 -20 -20 -20 -20 -20 -20 -20 -20"/>
    <weight gauge="defender-losses" is="24 18 18 18 18 18 18 18 82"/>
    <weight gauge="suppressed" is="-192 -144 -137 -118 -104 -78 -65 -11 -11"/>
    <weight gauge="defender-suppressed" is="490 368 277 241 178 128 130 19 21"/>
    <weight gauge="armour" is="2665 2000 2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="defender-armour" is="-2720 -2041 -2042 -1731 -1717 -1484 -614 -383 -429"/>
    <weight gauge="isolated" is="-27 -20 -20 -20 -20 -20 -20 -20 -20"/>
    <weight gauge="defender-isolated" is="24 18 73 87 161 188 89 42 97"/>
    <weight gauge="odds" is="395 297 308 341 509 705 690 1138 1069"/>
    <weight gauge="lead" is="100750 75618 46468 26129 13450 5754 2000 2000 2000"/>
    <weight gauge="body-count" is="2665 2000 2000 2412 6708 4005 2493 2000 2000"/>
    <weight gauge="defender-to-move" is="2243 1684 -976 -852 -961 -984 -1131 -247 341"/>
  </model>
</estimate>

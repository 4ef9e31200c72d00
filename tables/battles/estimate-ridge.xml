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
         base="594 -2225 -933 -842 -1221 -3708 -3465"
         tide="0 -26 49 20 -87 40 -49 53 6 31 -76 25 9 -49 100 3
               54 -158 3 32 18">
    <weight gauge="losses" is="-20 -15 -15 -15 -15 -15 -15"/>
    <weight gauge="defender-losses" is="30 23 17 98 108 43 53"/>
    <weight gauge="suppressed" is="-15 -11 -123 -162 -199 -175 -132"/>
    <weight gauge="defender-suppressed" is="275 207 181 140 95 60 35"/>
    <weight gauge="armour" is="50 37 37 37 37 37 329"/>
    <weight gauge="defender-armour" is="-65 -49 -49 -49 -49 -49 -74"/>
    <weight gauge="isolated" is="-19 -15 -15 -15 -15 -15 -20"/>
    <weight gauge="defender-isolated" is="30 23 17 98 105 37 39"/>
    <weight gauge="odds" is="33 25 25 25 174 738 761"/>
    <weight gauge="lead" is="6455 4845 437 3774 437 437 1045"/>
    <weight gauge="body-count" is="5155 3869 10899 1557 1557 17872 11485"/>
    <weight gauge="close-share" is="74510 55924 70205 65589 42453 22067 8333"/>
    <weight gauge="wide-share" is="1393 1046 1046 1046 10339 8597 1046"/>
    <weight gauge="result" is="38960 29242 14517 5006 661 224 224"/>
    <weight gauge="win-close" is="12114 9092 13674 15913 14910 11156 8827"/>
    <weight gauge="win-wide" is="2665 2000 2000 3374 4158 3268 2246"/>
    <weight gauge="win-far" is="2664 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="win-supplied" is="2665 2000 2000 2000 4918 3529 2992"/>
    <weight gauge="win-cleared" is="2665 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="draw-close" is="6031 4527 4352 4258 3454 2000 2000"/>
    <weight gauge="draw-wide" is="3653 2742 2414 2000 2000 2000 2000"/>
    <weight gauge="defender-to-move" is="-9277 -6963 -6350 -5364 -5432 -3687 -1934"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="2814 -1050 -872 -1479 -2871 -3715 -3077">
    <weight gauge="losses" is="-20 -15 -15 -15 -15 -47 -30"/>
    <weight gauge="defender-losses" is="14 11 11 58 63 58 64"/>
    <weight gauge="suppressed" is="-106 -80 -161 -176 -201 -162 -93"/>
    <weight gauge="defender-suppressed" is="302 226 236 189 128 114 90"/>
    <weight gauge="armour" is="50 37 37 37 37 37 102"/>
    <weight gauge="defender-armour" is="-65 -49 -53 -49 -49 -59 -60"/>
    <weight gauge="isolated" is="-20 -15 -15 -15 -15 -45 -29"/>
    <weight gauge="defender-isolated" is="14 11 11 58 61 54 58"/>
    <weight gauge="odds" is="34 25 99 243 589 804 655"/>
    <weight gauge="lead" is="147963 111055 65271 37984 20223 11831 6276"/>
    <weight gauge="body-count" is="2074 1557 1557 1557 1557 5368 2372"/>
    <weight gauge="defender-to-move" is="-5526 -4147 -3711 -3779 -4790 -2733 172"/>
  </model>
</estimate>

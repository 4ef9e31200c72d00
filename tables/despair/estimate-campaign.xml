<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-campaign" system="despair" source="house"
          title="Who is winning in campaign" games="3000" seed="1">
  <!-- The gauges:
    lead                   the final score if no hex changes hands again, less the target
    to-earn                the part of the target that belongs to the time left
    banked                 the score so far, less the part that belongs to the time gone
    footholds              the points at stake in the pool's contested hexes
    pool-footholds         the same in the blocks' contested hexes
    gaps                   the same in the empty hexes of the line
    thin-line              the same along the line, less for each CV that holds it
    targets                the same in the pool's hexes, more for each CV in or by them
    stranded               CV out of supply
    blocks                 the blocks' CV
    pool                   the pool's CV
    share                  the blocks' percentage of all the CV
    forward                CV on the line or next to it
    spearhead              the most CV in or by one of the pool's hexes
    support                the blocks' artillery, air, logistics and tank counters
    pool-support           the pool's
    research               the blocks' lead in gas, masks, aircraft and tanks
    economy                their lead in unspent economy
    prize                  how near they are to a hex that wins the war
    pool-prize             how near the pool is to one
    pool-next              whether the next attacks are the pool's -->
  <fitted table="campaign" digest="5f933b9b5ddadf1d"/>
  <fitted table="figures" digest="d94eabe0307a66ad"/>
  <fitted table="artillery-response" digest="2cbcd8d16dcf82ff"/>
  <fitted table="hidden-cv" digest="3d89e86ec7035c99"/>
  <fitted table="reinforcement" digest="903e6836af924354"/>
  <fitted table="air-response" digest="1afb0d697d102fd5"/>
  <fitted table="recon-block" digest="12423a11656ba094"/>
  <fitted table="posture" digest="c1d3621217631882"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>
  <fitted option="events" value="yes"/>

  <model mode="play" side="allies" left="0 1 3 6 10 16 24"
         base="-2941 -3905 -2196 -3493 -8355 -8332 -10679"
         tide="0 21 -58 -158 100 352 178 -301 -384 -119 151 -18 76 310 87 -99
               -44 204 60 -214 -345 -72 -28 70 217">
    <weight gauge="lead" is="6144 4628 1839 1511 1090 426 457"/>
    <weight gauge="to-earn" is="6143 4610 276 2308 893 149 327"/>
    <weight gauge="banked" is="1159 876 2154 1196 503 1048 788"/>
    <weight gauge="footholds" is="272 154 198 81 256 19 20"/>
    <weight gauge="pool-footholds" is="-45 -6 -6 -91 -115 -90 -52"/>
    <weight gauge="gaps" is="-1795 -1620 -42 -179 -503 -42 -42"/>
    <weight gauge="thin-line" is="-1425 -1163 -15 -292 -158 -129 -195"/>
    <weight gauge="targets" is="33 8 55 8 49 33 19"/>
    <weight gauge="stranded" is="-1056 -793 -86 -91 -299 -326 -89"/>
    <weight gauge="blocks" is="37 5 150 67 51 84 115"/>
    <weight gauge="pool" is="-4 -30 -155 -48 -4 -34 -38"/>
    <weight gauge="share" is="176 605 29 600 1103 1575 1682"/>
    <weight gauge="forward" is="77 17 4 4 4 4 4"/>
    <weight gauge="spearhead" is="12 9 9 14 9 9 9"/>
    <weight gauge="support" is="469 85 708 542 832 915 1542"/>
    <weight gauge="pool-support" is="-47 -197 -47 -877 -623 -685 -746"/>
    <weight gauge="research" is="1390 1423 858 1510 57 757 2145"/>
    <weight gauge="economy" is="142 142 1028 545 367 404 471"/>
    <weight gauge="prize" is="4736 2000 2000 2000 18043 9784 6279"/>
    <weight gauge="pool-prize" is="-99 -99 -666 -161 -99 -99 -99"/>
    <weight gauge="pool-next" is="-13835 -10383 -14491 -12893 -16400 -9709 -8987"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="-15312 -9164 -9848 -8403 -11075 -11014 -6350"
         tide="21 -20 20 48 -101 2 156 -142 -70 43 -416 43 627 90 -74 -126
               -157 57 -177 -231 388 270 -50 -60 -149">
    <weight gauge="lead" is="6653 5086 2174 1594 976 339 340"/>
    <weight gauge="to-earn" is="6213 4663 198 2781 1035 157 48"/>
    <weight gauge="banked" is="1167 1075 2079 1433 700 1071 803"/>
    <weight gauge="footholds" is="6 6 6 75 6 6 94"/>
    <weight gauge="pool-footholds" is="-373 -261 -332 -335 -147 -19 -19"/>
    <weight gauge="gaps" is="-38 -38 -38 -90 -38 -38 -38"/>
    <weight gauge="thin-line" is="-388 -278 -16 -72 -21 -350 -16"/>
    <weight gauge="targets" is="95 63 181 226 148 17 7"/>
    <weight gauge="stranded" is="-853 -599 -32 -531 -32 -367 -620"/>
    <weight gauge="blocks" is="58 87 270 101 141 154 53"/>
    <weight gauge="pool" is="-71 -4 -145 -174 -84 -88 -93"/>
    <weight gauge="share" is="1307 234 31 649 1315 1225 1115"/>
    <weight gauge="forward" is="29 52 4 4 4 4 4"/>
    <weight gauge="spearhead" is="102 35 79 8 8 8 8"/>
    <weight gauge="support" is="344 1496 999 1183 1077 1579 1065"/>
    <weight gauge="pool-support" is="-38 -41 -38 -38 -115 -589 -1236"/>
    <weight gauge="research" is="103 103 103 103 103 242 2580"/>
    <weight gauge="economy" is="130 130 130 130 130 342 677"/>
    <weight gauge="prize" is="204 204 1276 204 696 2276 204"/>
    <weight gauge="pool-prize" is="-10104 -6654 -2660 -605 -236 -236 -497"/>
    <weight gauge="pool-next" is="-26402 -19816 -9860 -20275 -16241 -12583 -8577"/>
  </model>
</estimate>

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
         base="-11543 -8574 -7246 -2904 -1613 1808 -6315"
         tide="21 22 -29 -195 109 437 78 -272 -277 -231 -3 128 144 351 87 -134
               96 97 29 -240 -352 -242 -28 260 193">
    <weight gauge="lead" is="6506 4976 2771 1877 1365 619 385"/>
    <weight gauge="to-earn" is="8482 6367 1683 149 1797 149 1279"/>
    <weight gauge="banked" is="1942 1526 2414 427 14 692 557"/>
    <weight gauge="footholds" is="615 299 20 20 48 31 130"/>
    <weight gauge="pool-footholds" is="-30 -6 -6 -223 -144 -137 -164"/>
    <weight gauge="gaps" is="-1091 -46 -46 -46 -46 -46 -46"/>
    <weight gauge="thin-line" is="-1095 -867 -16 -330 -688 -144 -188"/>
    <weight gauge="targets" is="689 496 422 69 248 85 27"/>
    <weight gauge="stranded" is="-699 -444 -340 -79 -46 -494 -1133"/>
    <weight gauge="blocks" is="4 24 61 150 78 100 200"/>
    <weight gauge="pool" is="-4 -4 -54 -38 -63 -135 -99"/>
    <weight gauge="share" is="679 1341 1627 884 596 585 1071"/>
    <weight gauge="forward" is="3 14 3 3 3 3 3"/>
    <weight gauge="spearhead" is="8 85 8 8 8 8 8"/>
    <weight gauge="support" is="2065 665 1385 281 735 1026 1707"/>
    <weight gauge="pool-support" is="-3491 -2124 -1849 -2145 -1509 -1886 -1088"/>
    <weight gauge="research" is="2411 2041 213 1788 466 1723 1326"/>
    <weight gauge="economy" is="189 142 411 1684 142 326 276"/>
    <weight gauge="prize" is="67479 2000 2000 7159 4440 2641 2000"/>
    <weight gauge="pool-prize" is="-110 -110 -110 -110 -110 -2374 -1700"/>
    <weight gauge="pool-next" is="-2402 -1802 -20020 -11758 -14091 -10694 -9760"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="1759 -1283 -10165 -3678 -9724 -8205 -7846"
         tide="23 -86 162 -46 -169 220 221 -254 -330 161 -299 -48 646 88 -29 -108
               -185 -3 -158 -145 348 194 129 -195 -127">
    <weight gauge="lead" is="5387 4035 1930 1589 1157 344 354"/>
    <weight gauge="to-earn" is="6666 5004 63 304 70 63 60"/>
    <weight gauge="banked" is="2736 1969 3129 1577 517 997 824"/>
    <weight gauge="footholds" is="28 24 27 32 35 39 36"/>
    <weight gauge="pool-footholds" is="-26 -26 -18 -18 -18 -32 -18"/>
    <weight gauge="gaps" is="-1006 -42 -42 -57 -42 -42 -42"/>
    <weight gauge="thin-line" is="-1675 -1369 -189 -288 -399 -282 -144"/>
    <weight gauge="targets" is="7 7 10 12 62 96 78"/>
    <weight gauge="stranded" is="-138 -30 -502 -97 -393 -183 -542"/>
    <weight gauge="blocks" is="5 9 86 8 72 108 128"/>
    <weight gauge="pool" is="-104 -59 -4 -48 -4 -46 -68"/>
    <weight gauge="share" is="38 38 821 709 1401 1036 1081"/>
    <weight gauge="forward" is="3 4 4 6 3 3 3"/>
    <weight gauge="spearhead" is="96 130 24 23 8 8 8"/>
    <weight gauge="support" is="1594 1181 1101 874 1468 886 567"/>
    <weight gauge="pool-support" is="-1537 -970 -272 -1077 -820 -413 -343"/>
    <weight gauge="research" is="1861 1303 1179 2041 110 2651 502"/>
    <weight gauge="economy" is="904 245 1373 409 403 354 127"/>
    <weight gauge="prize" is="1089 1810 2160 1555 945 314 314"/>
    <weight gauge="pool-prize" is="-3812 -2825 -1561 -1288 -1401 -696 -503"/>
    <weight gauge="pool-next" is="-11839 -8886 -11953 -12356 -14183 -8270 -8201"/>
  </model>
</estimate>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-final-push" system="despair" source="house"
          title="Who is winning in final-push" games="10000" seed="1">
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
  <fitted table="final-push" digest="6a516d52dfdbc2fd"/>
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

  <model mode="play" side="allies" left="0 1 3 6 10 16"
         base="-11460 -8328 -816 -469 -6109 -4956"
         tide="-4 47 -107 -272 258 451 157 -538 -462 360 128 -76 44">
    <weight gauge="lead" is="9111 6775 3305 2016 1432 469"/>
    <weight gauge="to-earn" is="8330 6253 1616 197 764 343"/>
    <weight gauge="banked" is="32 32 2777 1276 32 873"/>
    <weight gauge="footholds" is="42 52 801 42 502 382"/>
    <weight gauge="pool-footholds" is="-818 -656 -12 -502 -56 -37"/>
    <weight gauge="gaps" is="-356 -573 -50 -50 -50 -50"/>
    <weight gauge="thin-line" is="-575 -703 -29 -514 -688 -479"/>
    <weight gauge="targets" is="19 19 19 344 160 19"/>
    <weight gauge="stranded" is="-52 -52 -52 -58 -52 -52"/>
    <weight gauge="blocks" is="160 88 46 108 127 114"/>
    <weight gauge="pool" is="-69 -146 -217 -83 -116 -77"/>
    <weight gauge="share" is="794 934 591 689 735 1315"/>
    <weight gauge="forward" is="41 3 3 3 3 3"/>
    <weight gauge="spearhead" is="486 9 9 9 9 26"/>
    <weight gauge="support" is="1985 1495 911 682 1441 106"/>
    <weight gauge="pool-support" is="-3062 -1216 -81 -1767 -943 -349"/>
    <weight gauge="research" is="2215 1895 80 287 80 3931"/>
    <weight gauge="economy" is="133 133 384 133 133 1280"/>
    <weight gauge="prize" is="5446 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-73 -73 -745 -73 -756 -100"/>
    <weight gauge="pool-next" is="-10931 -8204 -26713 -17644 -15213 -8833"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-10612 -1020 -5682 -9644 -5626 -8702"
         tide="11 -27 42 147 -130 -262 1 -148 437 421 -406 -180 87">
    <weight gauge="lead" is="8907 6544 4056 2123 961 252"/>
    <weight gauge="to-earn" is="11406 8561 1657 11642 737 737"/>
    <weight gauge="banked" is="3049 2022 2363 494 29 871"/>
    <weight gauge="footholds" is="12 12 12 514 119 12"/>
    <weight gauge="pool-footholds" is="-46 -453 -649 -258 -61 -46"/>
    <weight gauge="gaps" is="-2080 -80 -80 -80 -206 -80"/>
    <weight gauge="thin-line" is="-41 -41 -1474 -362 -295 -49"/>
    <weight gauge="targets" is="14 14 14 14 14 14"/>
    <weight gauge="stranded" is="-901 -46 -1150 -323 -1401 -592"/>
    <weight gauge="blocks" is="303 138 279 167 5 38"/>
    <weight gauge="pool" is="-3 -132 -83 -102 -66 -72"/>
    <weight gauge="share" is="21 128 21 634 1083 1806"/>
    <weight gauge="forward" is="140 5 5 5 5 5"/>
    <weight gauge="spearhead" is="11 11 11 11 11 11"/>
    <weight gauge="support" is="3045 84 113 84 585 84"/>
    <weight gauge="pool-support" is="-1825 -608 -808 -80 -177 -174"/>
    <weight gauge="research" is="1566 173 608 173 1818 2882"/>
    <weight gauge="economy" is="128 420 586 128 128 1050"/>
    <weight gauge="prize" is="277 277 2138 3232 277 277"/>
    <weight gauge="pool-prize" is="-3532 -2298 -536 -536 -1043 -536"/>
    <weight gauge="pool-next" is="-30024 -22534 -16953 -23167 -16204 -9994"/>
  </model>
</estimate>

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
  <fitted table="posture" digest="a77cb5f2ab4b2b86"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>
  <fitted option="events" value="yes"/>

  <model mode="play" side="allies" left="0 1 3 6 10 16 24"
         base="2109 -3258 -837 668 -9095 -7143 -14300"
         tide="-33 25 -58 -220 103 539 201 -432 -499 -84 261 -73 82 404 27 -282
               32 232 -4 -232 -244 35 63 44 72">
    <weight gauge="lead" is="3325 2760 2000 1480 973 428 117"/>
    <weight gauge="to-earn" is="2582 1938 2266 149 1886 224 634"/>
    <weight gauge="banked" is="865 1334 1343 592 96 261 170"/>
    <weight gauge="footholds" is="573 16 26 16 47 47 26"/>
    <weight gauge="pool-footholds" is="-16 -6 -6 -6 -6 -6 -6"/>
    <weight gauge="gaps" is="-3124 -2418 -29 -29 -29 -29 -29"/>
    <weight gauge="thin-line" is="-140 -12 -12 -307 -160 -329 -287"/>
    <weight gauge="targets" is="95 7 15 7 104 74 87"/>
    <weight gauge="stranded" is="-17 -17 -75 -91 -63 -79 -395"/>
    <weight gauge="blocks" is="69 102 153 187 178 226 311"/>
    <weight gauge="pool" is="-4 -45 -120 -87 -78 -145 -171"/>
    <weight gauge="share" is="25 25 181 105 870 1633 2054"/>
    <weight gauge="forward" is="47 78 4 4 4 4 4"/>
    <weight gauge="spearhead" is="8 25 50 115 8 8 8"/>
    <weight gauge="support" is="98 98 98 98 901 106 1398"/>
    <weight gauge="pool-support" is="-323 -37 -186 -1243 -556 -947 -1073"/>
    <weight gauge="research" is="52 587 617 52 52 52 519"/>
    <weight gauge="economy" is="176 132 834 132 967 132 132"/>
    <weight gauge="prize" is="5634 210 210 210 210 210 210"/>
    <weight gauge="pool-prize" is="-83 -876 -830 -1143 -1341 -1467 -83"/>
    <weight gauge="pool-next" is="-10084 -7569 -21399 -13731 -19038 -11854 -8357"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="-6710 -1868 -6470 -6182 -8305 -11618 -7374"
         tide="16 18 -36 174 -124 -220 255 -222 169 58 -321 -128 578 63 -92 -170
               -54 -129 -11 -200 434 221 38 -73 -224">
    <weight gauge="lead" is="2263 1700 1078 918 592 329 209"/>
    <weight gauge="to-earn" is="69 52 56 82 216 68 53"/>
    <weight gauge="banked" is="3083 2317 1809 1309 802 516 334"/>
    <weight gauge="footholds" is="12 7 7 7 43 7 7"/>
    <weight gauge="pool-footholds" is="-75 -72 -20 -20 -101 -20 -20"/>
    <weight gauge="gaps" is="-2383 -1778 -255 -83 -16 -16 -16"/>
    <weight gauge="thin-line" is="-728 -539 -223 -120 -199 -114 -77"/>
    <weight gauge="targets" is="9 7 7 7 7 7 10"/>
    <weight gauge="stranded" is="-252 -161 -37 -70 -128 -192 -163"/>
    <weight gauge="blocks" is="183 136 223 121 207 227 167"/>
    <weight gauge="pool" is="-320 -242 -160 -139 -89 -115 -133"/>
    <weight gauge="share" is="623 499 698 961 1410 1662 1521"/>
    <weight gauge="forward" is="9 6 4 4 4 4 4"/>
    <weight gauge="spearhead" is="53 26 8 40 19 8 8"/>
    <weight gauge="support" is="78 78 78 78 78 78 202"/>
    <weight gauge="pool-support" is="-785 -598 -867 -661 -673 -310 -479"/>
    <weight gauge="research" is="2666 1821 1993 1033 236 648 487"/>
    <weight gauge="economy" is="167 125 1333 125 125 125 320"/>
    <weight gauge="prize" is="1203 857 765 155 674 70 70"/>
    <weight gauge="pool-prize" is="-517 -217 -351 -522 -181 -181 -181"/>
    <weight gauge="pool-next" is="-23446 -17597 -14825 -12547 -14769 -12760 -9111"/>
  </model>
</estimate>

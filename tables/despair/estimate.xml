<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate" system="despair" source="house"
          title="Who is winning in any scenario" games="3000" seed="1">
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
  <fitted table="figures" digest="d94eabe0307a66ad"/>
  <fitted table="artillery-response" digest="2cbcd8d16dcf82ff"/>
  <fitted table="hidden-cv" digest="3d89e86ec7035c99"/>
  <fitted table="reinforcement" digest="903e6836af924354"/>
  <fitted table="air-response" digest="1afb0d697d102fd5"/>
  <fitted table="recon-block" digest="12423a11656ba094"/>
  <fitted table="posture" digest="c1d3621217631882"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="cambrai-sector" digest="b55a63ffd12f464e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>

  <model mode="play" left="0 1 3 6 10 16 24"
         base="2725 -1549 -9400 -3390 -5674 -3291 -1697">
    <weight gauge="lead" is="7470 5501 2058 1500 1250 325 418"/>
    <weight gauge="to-earn" is="9038 6784 62 1396 62 62 62"/>
    <weight gauge="banked" is="1803 1604 3294 2183 548 1156 911"/>
    <weight gauge="footholds" is="78 9 9 9 9 9 9"/>
    <weight gauge="pool-footholds" is="-8 -8 -8 -8 -20 -8 -8"/>
    <weight gauge="gaps" is="-53 -534 -53 -53 -271 -53 -162"/>
    <weight gauge="thin-line" is="-2347 -1736 -84 -161 -212 -15 -15"/>
    <weight gauge="targets" is="8 8 8 8 8 8 8"/>
    <weight gauge="stranded" is="-1947 -502 -42 -196 -42 -42 -312"/>
    <weight gauge="blocks" is="3 3 79 47 140 162 159"/>
    <weight gauge="pool" is="-38 -94 -3 -123 -85 -163 -121"/>
    <weight gauge="share" is="27 781 1373 968 1046 694 420"/>
    <weight gauge="forward" is="3 3 3 3 3 3 3"/>
    <weight gauge="spearhead" is="9 45 9 9 9 9 56"/>
    <weight gauge="support" is="105 43 43 43 537 43 43"/>
    <weight gauge="pool-support" is="-43 -308 -43 -566 -819 -43 -609"/>
    <weight gauge="research" is="4190 2049 2371 2951 63 2090 63"/>
    <weight gauge="economy" is="3353 2653 1096 732 133 494 133"/>
    <weight gauge="prize" is="348 348 348 348 348 348 348"/>
    <weight gauge="pool-prize" is="-116 -1863 -116 -116 -116 -116 -116"/>
    <weight gauge="pool-next" is="-17369 -13036 -12366 -11772 -16056 -7985 -9451"/>
  </model>
</estimate>

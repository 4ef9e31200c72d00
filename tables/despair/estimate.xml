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
         base="3841 1799 -4471 -1307 -11587 -9072 -8505">
    <weight gauge="lead" is="4650 3494 1166 1236 910 249 364"/>
    <weight gauge="to-earn" is="83 62 62 1477 62 62 62"/>
    <weight gauge="banked" is="3867 2772 3758 2336 1044 1424 1124"/>
    <weight gauge="footholds" is="37 9 9 9 9 9 9"/>
    <weight gauge="pool-footholds" is="-75 -8 -8 -8 -8 -8 -8"/>
    <weight gauge="gaps" is="-2343 -2337 -47 -47 -196 -47 -180"/>
    <weight gauge="thin-line" is="-866 -653 -14 -14 -18 -14 -21"/>
    <weight gauge="targets" is="49 8 8 192 67 22 31"/>
    <weight gauge="stranded" is="-711 -170 -44 -44 -94 -358 -872"/>
    <weight gauge="blocks" is="4 4 221 94 151 78 130"/>
    <weight gauge="pool" is="-3 -95 -117 -148 -37 -39 -45"/>
    <weight gauge="share" is="26 497 485 424 1379 1530 1603"/>
    <weight gauge="forward" is="4 4 4 4 4 4 4"/>
    <weight gauge="spearhead" is="9 9 9 9 9 10 34"/>
    <weight gauge="support" is="47 47 47 47 1260 47 47"/>
    <weight gauge="pool-support" is="-2196 -1976 -907 -1263 -554 -33 -1206"/>
    <weight gauge="research" is="4478 3606 2373 1749 247 1797 58"/>
    <weight gauge="economy" is="177 133 1590 890 160 807 507"/>
    <weight gauge="prize" is="251 251 251 251 251 251 251"/>
    <weight gauge="pool-prize" is="-1539 -114 -114 -114 -4791 -114 -114"/>
    <weight gauge="pool-next" is="-16601 -12460 -11182 -9462 -14433 -9226 -10563"/>
  </model>
</estimate>

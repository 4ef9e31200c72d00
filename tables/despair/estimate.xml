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
  <fitted table="posture" digest="a77cb5f2ab4b2b86"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="cambrai-sector" digest="b55a63ffd12f464e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>

  <model mode="play" left="0 1 3 6 10 16 24"
         base="5550 3502 -1373 -2030 -6310 -7616 -5514">
    <weight gauge="lead" is="2052 1539 952 821 499 247 147"/>
    <weight gauge="to-earn" is="83 62 62 62 196 62 62"/>
    <weight gauge="banked" is="2870 2149 1691 1266 759 461 294"/>
    <weight gauge="footholds" is="16 10 10 10 58 10 10"/>
    <weight gauge="pool-footholds" is="-15 -9 -9 -9 -129 -9 -49"/>
    <weight gauge="gaps" is="-2528 -1895 -290 -127 -32 -24 -24"/>
    <weight gauge="thin-line" is="-449 -332 -11 -54 -217 -162 -141"/>
    <weight gauge="targets" is="12 8 63 33 8 8 8"/>
    <weight gauge="stranded" is="-245 -177 -18 -18 -18 -18 -47"/>
    <weight gauge="blocks" is="107 79 172 73 145 137 104"/>
    <weight gauge="pool" is="-252 -194 -100 -79 -64 -102 -110"/>
    <weight gauge="share" is="128 151 313 539 1103 1328 1206"/>
    <weight gauge="forward" is="6 4 4 4 4 4 4"/>
    <weight gauge="spearhead" is="74 39 9 10 38 13 9"/>
    <weight gauge="support" is="72 47 47 47 60 47 203"/>
    <weight gauge="pool-support" is="-2198 -1646 -1617 -971 -659 -34 -208"/>
    <weight gauge="research" is="2928 2169 2181 1015 328 926 614"/>
    <weight gauge="economy" is="173 130 2524 403 130 130 196"/>
    <weight gauge="prize" is="351 102 102 102 1296 102 102"/>
    <weight gauge="pool-prize" is="-238 -99 -99 -99 -433 -99 -99"/>
    <weight gauge="pool-next" is="-22214 -16673 -13191 -8339 -11334 -9886 -7250"/>
  </model>
</estimate>

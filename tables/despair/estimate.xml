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
         base="-6273 -988 -2446 -3297 -12118 -11337 -9133">
    <weight gauge="lead" is="5488 4146 1420 1197 877 280 411"/>
    <weight gauge="to-earn" is="5954 4468 62 2509 539 62 62"/>
    <weight gauge="banked" is="2978 2238 3289 2265 1229 1445 1060"/>
    <weight gauge="footholds" is="13 9 9 9 39 9 9"/>
    <weight gauge="pool-footholds" is="-45 -8 -8 -8 -8 -8 -8"/>
    <weight gauge="gaps" is="-2676 -2172 -47 -47 -233 -47 -89"/>
    <weight gauge="thin-line" is="-2094 -1594 -15 -15 -15 -15 -15"/>
    <weight gauge="targets" is="39 8 8 8 8 8 8"/>
    <weight gauge="stranded" is="-951 -714 -46 -947 -160 -989 -539"/>
    <weight gauge="blocks" is="11 4 236 44 95 104 93"/>
    <weight gauge="pool" is="-3 -39 -152 -107 -3 -40 -23"/>
    <weight gauge="share" is="399 644 26 887 1679 1867 1536"/>
    <weight gauge="forward" is="17 4 4 4 4 4 4"/>
    <weight gauge="spearhead" is="243 136 9 9 9 9 46"/>
    <weight gauge="support" is="70 42 42 42 1236 42 53"/>
    <weight gauge="pool-support" is="-1028 -1336 -533 -1140 -895 -39 -123"/>
    <weight gauge="research" is="3217 2730 2135 1870 59 2722 3067"/>
    <weight gauge="economy" is="1355 2194 1431 136 169 718 710"/>
    <weight gauge="prize" is="2440 277 277 277 277 277 277"/>
    <weight gauge="pool-prize" is="-404 -123 -123 -123 -1475 -123 -123"/>
    <weight gauge="pool-next" is="-15388 -11549 -11582 -10828 -15342 -10296 -8876"/>
  </model>
</estimate>

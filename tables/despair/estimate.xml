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
         base="6928 413 -7380 -2146 -8995 -6279 -6713">
    <weight gauge="lead" is="5381 4029 1915 1564 1137 350 367"/>
    <weight gauge="to-earn" is="6657 4997 62 303 62 62 62"/>
    <weight gauge="banked" is="2818 2025 3160 1571 499 1007 833"/>
    <weight gauge="footholds" is="9 9 9 9 9 9 9"/>
    <weight gauge="pool-footholds" is="-8 -8 -8 -8 -8 -8 -8"/>
    <weight gauge="gaps" is="-1101 -105 -51 -51 -51 -51 -117"/>
    <weight gauge="thin-line" is="-1549 -1266 -16 -103 -200 -76 -16"/>
    <weight gauge="targets" is="8 8 8 8 66 103 80"/>
    <weight gauge="stranded" is="-167 -45 -745 -317 -654 -337 -641"/>
    <weight gauge="blocks" is="3 3 79 3 67 101 126"/>
    <weight gauge="pool" is="-114 -68 -3 -50 -3 -45 -63"/>
    <weight gauge="share" is="99 179 953 781 1403 987 1023"/>
    <weight gauge="forward" is="3 3 3 3 3 3 3"/>
    <weight gauge="spearhead" is="139 166 8 8 8 8 8"/>
    <weight gauge="support" is="42 42 42 42 718 42 42"/>
    <weight gauge="pool-support" is="-1311 -710 -43 -942 -579 -43 -43"/>
    <weight gauge="research" is="3739 2916 2575 2739 62 3495 921"/>
    <weight gauge="economy" is="180 135 1620 496 647 851 326"/>
    <weight gauge="prize" is="701 336 336 336 336 336 336"/>
    <weight gauge="pool-prize" is="-1287 -966 -136 -136 -518 -136 -136"/>
    <weight gauge="pool-next" is="-10113 -7590 -11532 -12123 -14013 -8024 -7967"/>
  </model>
</estimate>

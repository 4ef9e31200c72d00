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
         base="-21186 -15599 757 2249 -8179 -5421"
         tide="2 52 -124 -350 335 551 61 -600 -338 308 87 -6 6">
    <weight gauge="lead" is="8897 6619 3580 1748 1210 359"/>
    <weight gauge="to-earn" is="2935 2202 3166 197 817 527"/>
    <weight gauge="banked" is="1299 744 2388 1337 29 801"/>
    <weight gauge="footholds" is="490 282 280 41 515 536"/>
    <weight gauge="pool-footholds" is="-12 -12 -12 -458 -12 -14"/>
    <weight gauge="gaps" is="-1302 -1455 -47 -47 -47 -47"/>
    <weight gauge="thin-line" is="-932 -831 -28 -569 -442 -326"/>
    <weight gauge="targets" is="19 19 170 185 85 29"/>
    <weight gauge="stranded" is="-1059 -58 -192 -335 -306 -492"/>
    <weight gauge="blocks" is="61 41 88 112 149 82"/>
    <weight gauge="pool" is="-4 -72 -285 -164 -115 -71"/>
    <weight gauge="share" is="1634 1630 482 362 1052 1229"/>
    <weight gauge="forward" is="34 13 3 3 3 3"/>
    <weight gauge="spearhead" is="117 53 9 9 9 35"/>
    <weight gauge="support" is="3081 1698 108 642 912 108"/>
    <weight gauge="pool-support" is="-167 -69 -69 -1389 -467 -390"/>
    <weight gauge="research" is="255 529 715 1111 100 879"/>
    <weight gauge="economy" is="181 136 665 150 514 136"/>
    <weight gauge="prize" is="29404 22132 26928 15047 7856 4918"/>
    <weight gauge="pool-prize" is="-676 -74 -83 -74 -1624 -74"/>
    <weight gauge="pool-next" is="-18879 -14170 -31502 -16099 -14210 -9128"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-5419 -79 -8972 -10182 -7352 -8125"
         tide="8 -25 40 91 -131 -89 14 -340 484 387 -395 -103 50">
    <weight gauge="lead" is="9041 6708 4148 2368 960 317"/>
    <weight gauge="to-earn" is="5676 4260 2938 9075 738 738"/>
    <weight gauge="banked" is="2810 2015 2159 345 27 800"/>
    <weight gauge="footholds" is="59 12 12 641 162 40"/>
    <weight gauge="pool-footholds" is="-719 -1009 -316 -114 -46 -46"/>
    <weight gauge="gaps" is="-1577 -79 -79 -79 -161 -79"/>
    <weight gauge="thin-line" is="-1337 -680 -1578 -40 -206 -40"/>
    <weight gauge="targets" is="108 42 14 101 20 14"/>
    <weight gauge="stranded" is="-1756 -52 -56 -96 -307 -490"/>
    <weight gauge="blocks" is="183 100 336 160 5 12"/>
    <weight gauge="pool" is="-3 -90 -67 -106 -25 -41"/>
    <weight gauge="share" is="21 153 21 353 1317 1642"/>
    <weight gauge="forward" is="42 5 5 5 5 5"/>
    <weight gauge="spearhead" is="165 88 28 11 11 11"/>
    <weight gauge="support" is="84 84 84 924 562 84"/>
    <weight gauge="pool-support" is="-56 -814 -210 -627 -399 -56"/>
    <weight gauge="research" is="5072 368 836 692 526 277"/>
    <weight gauge="economy" is="1352 841 129 598 129 1029"/>
    <weight gauge="prize" is="231 231 1350 1996 344 1844"/>
    <weight gauge="pool-prize" is="-1987 -538 -538 -538 -538 -538"/>
    <weight gauge="pool-next" is="-34316 -25756 -17414 -23153 -16537 -11096"/>
  </model>
</estimate>

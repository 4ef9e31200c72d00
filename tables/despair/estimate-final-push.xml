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
  <fitted table="final-push" digest="65d63bb93f355cca"/>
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

  <model mode="play" side="allies" left="0 1 3 6 10 16"
         base="-8793 -14981 -31 -4407 -10474 -6421"
         tide="-24 25 -59 -178 123 374 301 -473 -549 153 233 77 -31">
    <weight gauge="lead" is="7336 5554 3415 1409 813 437"/>
    <weight gauge="to-earn" is="1399 1050 1289 100 1246 694"/>
    <weight gauge="banked" is="31 31 1242 683 31 31"/>
    <weight gauge="footholds" is="39 39 39 39 305 39"/>
    <weight gauge="pool-footholds" is="-93 -89 -12 -300 -12 -12"/>
    <weight gauge="gaps" is="-580 -282 -40 -40 -40 -50"/>
    <weight gauge="thin-line" is="-25 -25 -25 -491 -487 -495"/>
    <weight gauge="targets" is="17 17 344 54 17 17"/>
    <weight gauge="stranded" is="-671 -21 -383 -49 -21 -21"/>
    <weight gauge="blocks" is="6 57 175 315 318 240"/>
    <weight gauge="pool" is="-4 -4 -217 -137 -143 -147"/>
    <weight gauge="share" is="27 555 43 526 796 1017"/>
    <weight gauge="forward" is="154 193 5 5 5 5"/>
    <weight gauge="spearhead" is="10 10 10 22 10 10"/>
    <weight gauge="support" is="2120 3000 106 1198 915 106"/>
    <weight gauge="pool-support" is="-67 -67 -67 -1731 -579 -106"/>
    <weight gauge="research" is="3454 850 1226 1424 100 100"/>
    <weight gauge="economy" is="1067 870 554 899 257 133"/>
    <weight gauge="prize" is="717 717 717 1768 6607 3361"/>
    <weight gauge="pool-prize" is="-67 -67 -67 -251 -2216 -1212"/>
    <weight gauge="pool-next" is="-22190 -16655 -21843 -14461 -11261 -9397"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-12394 1627 -6440 -4283 -4726 -2783"
         tide="15 -9 13 83 -131 -13 -32 -376 530 397 -369 -211 116">
    <weight gauge="lead" is="6762 4990 2203 1387 725 424"/>
    <weight gauge="to-earn" is="685 514 458 878 91 91"/>
    <weight gauge="banked" is="2686 1303 1162 1013 171 100"/>
    <weight gauge="footholds" is="13 13 13 237 69 13"/>
    <weight gauge="pool-footholds" is="-1672 -180 -339 -459 -230 -61"/>
    <weight gauge="gaps" is="-33 -628 -33 -33 -33 -33"/>
    <weight gauge="thin-line" is="-27 -511 -663 -27 -71 -246"/>
    <weight gauge="targets" is="225 14 14 14 70 14"/>
    <weight gauge="stranded" is="-19 -139 -19 -217 -431 -271"/>
    <weight gauge="blocks" is="128 5 184 191 72 127"/>
    <weight gauge="pool" is="-6 -115 -121 -246 -168 -180"/>
    <weight gauge="share" is="26 324 492 77 1008 1445"/>
    <weight gauge="forward" is="91 4 4 4 4 4"/>
    <weight gauge="spearhead" is="409 8 8 8 8 8"/>
    <weight gauge="support" is="2233 82 82 1002 665 82"/>
    <weight gauge="pool-support" is="-57 -1347 -361 -615 -171 -594"/>
    <weight gauge="research" is="2771 1565 252 371 100 100"/>
    <weight gauge="economy" is="3329 2022 123 123 123 123"/>
    <weight gauge="prize" is="1350 303 1001 1445 93 93"/>
    <weight gauge="pool-prize" is="-338 -338 -4404 -338 -338 -338"/>
    <weight gauge="pool-next" is="-28358 -21284 -15512 -21798 -17984 -15139"/>
  </model>
</estimate>

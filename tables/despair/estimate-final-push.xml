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
         base="-21559 -13711 968 1148 -7136 -5236"
         tide="2 68 -156 -340 355 527 56 -585 -320 283 103 -25 15">
    <weight gauge="lead" is="8153 6058 3800 1729 1217 608"/>
    <weight gauge="to-earn" is="4108 3083 4327 197 1648 961"/>
    <weight gauge="banked" is="1807 1248 2054 1335 197 116"/>
    <weight gauge="footholds" is="269 122 301 41 519 506"/>
    <weight gauge="pool-footholds" is="-12 -12 -12 -441 -12 -12"/>
    <weight gauge="gaps" is="-2112 -1483 -47 -47 -47 -47"/>
    <weight gauge="thin-line" is="-809 -746 -28 -563 -534 -409"/>
    <weight gauge="targets" is="19 19 203 177 84 51"/>
    <weight gauge="stranded" is="-915 -58 -189 -333 -269 -176"/>
    <weight gauge="blocks" is="121 86 83 94 158 150"/>
    <weight gauge="pool" is="-190 -140 -287 -138 -140 -111"/>
    <weight gauge="share" is="1782 1338 449 540 894 1036"/>
    <weight gauge="forward" is="21 3 3 3 3 3"/>
    <weight gauge="spearhead" is="148 57 9 9 9 21"/>
    <weight gauge="support" is="3034 1643 108 656 903 108"/>
    <weight gauge="pool-support" is="-580 -69 -69 -1378 -490 -288"/>
    <weight gauge="research" is="596 557 727 1065 168 588"/>
    <weight gauge="economy" is="181 136 703 141 516 136"/>
    <weight gauge="prize" is="28270 21056 26709 15388 9153 4923"/>
    <weight gauge="pool-prize" is="-74 -74 -74 -74 -594 -185"/>
    <weight gauge="pool-next" is="-15755 -11825 -32323 -16420 -13420 -11320"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-3715 202 -8757 -11693 -6383 -7239"
         tide="8 -22 33 120 -156 -116 11 -322 527 368 -390 -136 67">
    <weight gauge="lead" is="8374 6192 4325 2353 952 548"/>
    <weight gauge="to-earn" is="4893 3672 2566 8185 738 738"/>
    <weight gauge="banked" is="3343 2465 1912 363 27 27"/>
    <weight gauge="footholds" is="38 12 12 640 154 15"/>
    <weight gauge="pool-footholds" is="-669 -827 -347 -110 -51 -46"/>
    <weight gauge="gaps" is="-2332 -79 -79 -79 -160 -79"/>
    <weight gauge="thin-line" is="-1492 -779 -1584 -40 -231 -40"/>
    <weight gauge="targets" is="39 14 14 81 32 14"/>
    <weight gauge="stranded" is="-1382 -52 -52 -97 -297 -191"/>
    <weight gauge="blocks" is="263 156 317 141 5 74"/>
    <weight gauge="pool" is="-105 -111 -63 -71 -41 -81"/>
    <weight gauge="share" is="21 21 21 595 1196 1445"/>
    <weight gauge="forward" is="45 5 5 5 5 5"/>
    <weight gauge="spearhead" is="210 77 33 11 11 11"/>
    <weight gauge="support" is="84 84 84 934 536 84"/>
    <weight gauge="pool-support" is="-56 -757 -238 -589 -406 -56"/>
    <weight gauge="research" is="5274 333 874 633 576 100"/>
    <weight gauge="economy" is="1220 743 129 570 129 934"/>
    <weight gauge="prize" is="231 231 1361 1992 420 951"/>
    <weight gauge="pool-prize" is="-614 -538 -538 -538 -538 -538"/>
    <weight gauge="pool-next" is="-35796 -26867 -17470 -23244 -15905 -13457"/>
  </model>
</estimate>

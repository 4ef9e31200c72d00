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
         base="-1362 -3679 3165 1284 -3941 -3476"
         tide="-5 29 -66 -228 183 414 207 -508 -450 248 145 27 -4">
    <weight gauge="lead" is="8690 6390 3074 2031 1239 471"/>
    <weight gauge="to-earn" is="9279 6964 1019 505 590 378"/>
    <weight gauge="banked" is="503 33 2897 1102 33 289"/>
    <weight gauge="footholds" is="42 42 189 42 487 494"/>
    <weight gauge="pool-footholds" is="-665 -608 -12 -305 -12 -12"/>
    <weight gauge="gaps" is="-4165 -3136 -51 -51 -51 -51"/>
    <weight gauge="thin-line" is="-1403 -797 -30 -313 -574 -430"/>
    <weight gauge="targets" is="405 263 68 230 111 19"/>
    <weight gauge="stranded" is="-421 -330 -59 -321 -536 -59"/>
    <weight gauge="blocks" is="76 4 77 132 164 127"/>
    <weight gauge="pool" is="-227 -216 -235 -109 -136 -101"/>
    <weight gauge="share" is="19 527 134 371 729 1006"/>
    <weight gauge="forward" is="59 3 3 3 3 3"/>
    <weight gauge="spearhead" is="9 39 9 9 9 9"/>
    <weight gauge="support" is="2416 1535 348 106 493 106"/>
    <weight gauge="pool-support" is="-1539 -800 -81 -1730 -931 -81"/>
    <weight gauge="research" is="2234 1600 80 1244 80 2429"/>
    <weight gauge="economy" is="179 134 694 134 134 908"/>
    <weight gauge="prize" is="2908 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-75 -150 -370 -75 -925 -75"/>
    <weight gauge="pool-next" is="-13741 -10313 -26768 -18381 -15728 -8255"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-13214 268 -7847 -11727 -5556 -7171"
         tide="6 -36 61 165 -161 -280 15 -110 437 340 -385 -121 59">
    <weight gauge="lead" is="9364 6899 3867 2149 973 280"/>
    <weight gauge="to-earn" is="12214 9167 747 11896 738 738"/>
    <weight gauge="banked" is="2469 1544 2775 1033 29 286"/>
    <weight gauge="footholds" is="12 12 12 604 90 12"/>
    <weight gauge="pool-footholds" is="-803 -1213 -285 -80 -46 -46"/>
    <weight gauge="gaps" is="-937 -78 -78 -78 -218 -78"/>
    <weight gauge="thin-line" is="-275 -40 -1230 -80 -248 -40"/>
    <weight gauge="targets" is="14 14 14 14 14 14"/>
    <weight gauge="stranded" is="-2084 -237 -1045 -967 -1898 -639"/>
    <weight gauge="blocks" is="247 68 331 164 5 48"/>
    <weight gauge="pool" is="-52 -148 -82 -74 -45 -60"/>
    <weight gauge="share" is="21 21 21 810 1122 1447"/>
    <weight gauge="forward" is="276 90 5 5 5 5"/>
    <weight gauge="spearhead" is="211 89 11 11 11 11"/>
    <weight gauge="support" is="3392 84 84 84 252 84"/>
    <weight gauge="pool-support" is="-1156 -898 -406 -196 -81 -169"/>
    <weight gauge="research" is="172 612 407 172 1237 2017"/>
    <weight gauge="economy" is="128 128 128 128 128 128"/>
    <weight gauge="prize" is="276 285 351 2318 276 276"/>
    <weight gauge="pool-prize" is="-571 -1398 -10878 -571 -571 -571"/>
    <weight gauge="pool-next" is="-28530 -21413 -17211 -22653 -16851 -9783"/>
  </model>
</estimate>

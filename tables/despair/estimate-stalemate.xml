<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-stalemate" system="despair" source="house"
          title="Who is winning in stalemate" games="4000" seed="1">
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
  <fitted table="stalemate" digest="2bf0a64927e99669"/>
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
         base="735 -2226 -6287 -5297 -10221 -9858"
         tide="0 132 -278 -224 399 272 229 -499 -361 35 204 145 -73">
    <weight gauge="lead" is="4797 3599 2364 1466 966 535"/>
    <weight gauge="to-earn" is="1146 860 1407 770 1118 770"/>
    <weight gauge="banked" is="3961 2968 2958 1788 892 542"/>
    <weight gauge="footholds" is="61 44 83 73 105 44"/>
    <weight gauge="pool-footholds" is="-19 -12 -12 -12 -78 -12"/>
    <weight gauge="gaps" is="-3794 -2845 -483 -78 -145 -95"/>
    <weight gauge="thin-line" is="-868 -646 -259 -519 -366 -251"/>
    <weight gauge="targets" is="24 17 188 159 94 61"/>
    <weight gauge="stranded" is="-801 -594 -328 -108 -80 -60"/>
    <weight gauge="blocks" is="279 208 288 176 195 168"/>
    <weight gauge="pool" is="-232 -179 -118 -106 -104 -129"/>
    <weight gauge="share" is="428 376 884 1089 1565 1635"/>
    <weight gauge="forward" is="8 6 6 6 6 6"/>
    <weight gauge="spearhead" is="38 12 12 12 12 12"/>
    <weight gauge="support" is="1245 928 105 374 871 615"/>
    <weight gauge="pool-support" is="-1553 -1162 -1506 -1721 -1160 -366"/>
    <weight gauge="research" is="1081 783 786 319 102 752"/>
    <weight gauge="economy" is="203 153 840 313 322 153"/>
    <weight gauge="prize" is="26252 19542 7862 3860 3616 2000"/>
    <weight gauge="pool-prize" is="-1716 -1208 -572 -245 -245 -245"/>
    <weight gauge="pool-next" is="-19756 -14828 -14093 -9456 -11797 -10118"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-9673 -8610 -7793 -7091 -8128 -9327"
         tide="18 -15 19 276 -230 -411 142 -170 600 128 -343 -12 -2">
    <weight gauge="lead" is="5967 4510 3299 2409 1211 689"/>
    <weight gauge="to-earn" is="246 184 147 593 255 147"/>
    <weight gauge="banked" is="3602 2821 2161 1640 940 572"/>
    <weight gauge="footholds" is="17 12 200 292 247 122"/>
    <weight gauge="pool-footholds" is="-43 -43 -43 -136 -43 -43"/>
    <weight gauge="gaps" is="-83 -83 -83 -83 -83 -83"/>
    <weight gauge="thin-line" is="-3273 -2461 -465 -572 -334 -202"/>
    <weight gauge="targets" is="15 15 507 137 18 15"/>
    <weight gauge="stranded" is="-218 -157 -58 -58 -58 -58"/>
    <weight gauge="blocks" is="202 155 81 46 155 145"/>
    <weight gauge="pool" is="-5 -5 -5 -52 -48 -95"/>
    <weight gauge="share" is="680 565 582 1021 1073 1290"/>
    <weight gauge="forward" is="31 25 5 5 5 5"/>
    <weight gauge="spearhead" is="19 11 11 11 11 11"/>
    <weight gauge="support" is="1500 1171 104 104 373 104"/>
    <weight gauge="pool-support" is="-120 -66 -517 -258 -574 -66"/>
    <weight gauge="research" is="330 128 215 495 435 939"/>
    <weight gauge="economy" is="192 144 144 144 144 284"/>
    <weight gauge="prize" is="807 1817 3035 2364 300 300"/>
    <weight gauge="pool-prize" is="-1148 -782 -930 -873 -1106 -782"/>
    <weight gauge="pool-next" is="-25192 -18908 -14485 -14737 -14137 -11619"/>
  </model>
</estimate>

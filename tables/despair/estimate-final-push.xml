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
         base="-13352 -9880 1871 -1650 -9411 -7803"
         tide="-1 92 -200 -437 538 521 253 -673 -687 265 256 101 -42">
    <weight gauge="lead" is="8133 6053 3024 1832 1245 495"/>
    <weight gauge="to-earn" is="6108 4583 589 1651 745 196"/>
    <weight gauge="banked" is="30 30 2311 1179 417 947"/>
    <weight gauge="footholds" is="41 41 406 41 639 499"/>
    <weight gauge="pool-footholds" is="-71 -21 -12 -188 -12 -12"/>
    <weight gauge="gaps" is="-1028 -975 -49 -49 -49 -49"/>
    <weight gauge="thin-line" is="-1631 -1465 -212 -482 -672 -454"/>
    <weight gauge="targets" is="19 19 19 290 63 19"/>
    <weight gauge="stranded" is="-512 -384 -223 -307 -160 -990"/>
    <weight gauge="blocks" is="32 4 79 59 113 114"/>
    <weight gauge="pool" is="-66 -101 -254 -73 -11 -41"/>
    <weight gauge="share" is="873 1045 57 784 1510 1713"/>
    <weight gauge="forward" is="71 26 3 3 3 3"/>
    <weight gauge="spearhead" is="231 9 9 9 9 9"/>
    <weight gauge="support" is="2090 1975 972 555 509 107"/>
    <weight gauge="pool-support" is="-483 -675 -143 -1668 -937 -296"/>
    <weight gauge="research" is="3123 2663 752 399 107 1920"/>
    <weight gauge="economy" is="134 134 681 134 182 1230"/>
    <weight gauge="prize" is="8348 4712 2560 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-75 -75 -75 -75 -1005 -75"/>
    <weight gauge="pool-next" is="-17430 -13082 -21122 -15564 -16276 -10720"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-5153 -1281 -6159 -9825 -6292 -8002"
         tide="10 -25 31 146 -134 -241 49 -207 420 381 -378 -131 63">
    <weight gauge="lead" is="10478 7736 3856 2120 948 361"/>
    <weight gauge="to-earn" is="8687 6519 927 10518 737 737"/>
    <weight gauge="banked" is="2426 1595 2529 1069 28 708"/>
    <weight gauge="footholds" is="12 12 12 453 12 12"/>
    <weight gauge="pool-footholds" is="-46 -895 -585 -180 -75 -46"/>
    <weight gauge="gaps" is="-1383 -77 -77 -239 -196 -77"/>
    <weight gauge="thin-line" is="-930 -323 -1320 -40 -229 -40"/>
    <weight gauge="targets" is="14 14 14 75 14 14"/>
    <weight gauge="stranded" is="-50 -50 -93 -847 -272 -1060"/>
    <weight gauge="blocks" is="48 5 270 133 5 44"/>
    <weight gauge="pool" is="-3 -37 -83 -101 -36 -75"/>
    <weight gauge="share" is="21 403 21 534 1373 1813"/>
    <weight gauge="forward" is="70 5 5 5 5 5"/>
    <weight gauge="spearhead" is="40 16 44 23 11 11"/>
    <weight gauge="support" is="3410 84 84 505 195 84"/>
    <weight gauge="pool-support" is="-2355 -1254 -709 -229 -231 -495"/>
    <weight gauge="research" is="2812 644 841 923 222 139"/>
    <weight gauge="economy" is="129 129 481 129 129 129"/>
    <weight gauge="prize" is="250 250 1682 1460 250 751"/>
    <weight gauge="pool-prize" is="-11629 -2319 -572 -572 -572 -572"/>
    <weight gauge="pool-next" is="-30250 -22703 -16422 -23939 -17034 -12067"/>
  </model>
</estimate>

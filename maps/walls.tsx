<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="walls" tilewidth="64" tileheight="64" tilecount="45" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="64" source="../assets/house/walls/accusation-room-short.svg"/>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="../assets/house/walls/ballroom-lower.svg"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="../assets/house/walls/ballroom-upper.svg"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="../assets/house/walls/beam-bottom.svg"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="../assets/house/walls/beam-bottom-left.svg"/>
 </tile>
 <tile id="5">
  <image width="64" height="64" source="../assets/house/walls/beam-bottom-left-ne.svg"/>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="../assets/house/walls/beam-bottom-right.svg"/>
 </tile>
 <tile id="7">
  <image width="64" height="64" source="../assets/house/walls/beam-bottom-right-nw.svg"/>
 </tile>
 <tile id="8">
  <image width="64" height="64" source="../assets/house/walls/beam-left.svg"/>
 </tile>
 <tile id="9">
  <image width="64" height="64" source="../assets/house/walls/beam-ne.svg"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="../assets/house/walls/beam-right.svg"/>
 </tile>
 <tile id="11">
  <image width="64" height="64" source="../assets/house/walls/beam-se.svg"/>
 </tile>
 <tile id="12">
  <image width="64" height="64" source="../assets/house/walls/beam-sw.svg"/>
 </tile>
 <tile id="13">
  <image width="64" height="64" source="../assets/house/walls/beam-top.svg"/>
 </tile>
 <tile id="14">
  <image width="64" height="64" source="../assets/house/walls/beam-top-bottom.svg"/>
 </tile>
 <tile id="15">
  <image width="64" height="64" source="../assets/house/walls/beam-top-bottom-left.svg"/>
 </tile>
 <tile id="16">
  <image width="64" height="64" source="../assets/house/walls/beam-top-bottom-left-right.svg"/>
 </tile>
 <tile id="17">
  <image width="64" height="64" source="../assets/house/walls/beam-top-bottom-right.svg"/>
 </tile>
 <tile id="18">
  <image width="64" height="64" source="../assets/house/walls/beam-top-left.svg"/>
 </tile>
 <tile id="19">
  <image width="64" height="64" source="../assets/house/walls/beam-top-left-right.svg"/>
 </tile>
 <tile id="20">
  <image width="64" height="64" source="../assets/house/walls/beam-top-right.svg"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="../assets/house/walls/billiard-room-lower.svg"/>
 </tile>
 <tile id="22">
  <image width="64" height="64" source="../assets/house/walls/billiard-room-short.svg"/>
 </tile>
 <tile id="23">
  <image width="64" height="64" source="../assets/house/walls/billiard-room-upper.svg"/>
 </tile>
 <tile id="24">
  <image width="64" height="64" source="../assets/house/walls/conservatory-short.svg"/>
 </tile>
 <tile id="25">
  <image width="64" height="64" source="../assets/house/walls/dining-room-lower.svg"/>
 </tile>
 <tile id="26">
  <image width="64" height="64" source="../assets/house/walls/dining-room-upper.svg"/>
 </tile>
 <tile id="27">
  <image width="64" height="64" source="../assets/house/walls/entrance-lower.svg"/>
 </tile>
 <tile id="28">
  <image width="64" height="64" source="../assets/house/walls/entrance-upper.svg"/>
 </tile>
 <tile id="29">
  <image width="64" height="64" source="../assets/house/walls/kitchen-lower.svg"/>
 </tile>
 <tile id="30">
  <image width="64" height="64" source="../assets/house/walls/kitchen-upper.svg"/>
 </tile>
 <tile id="31">
  <image width="64" height="64" source="../assets/house/walls/library-short.svg"/>
 </tile>
 <tile id="32">
  <image width="64" height="64" source="../assets/house/walls/lounge-lower.svg"/>
 </tile>
 <tile id="33">
  <image width="64" height="64" source="../assets/house/walls/lounge-upper.svg"/>
 </tile>
 <tile id="34">
  <image width="64" height="64" source="../assets/house/walls/patio-lower.svg"/>
 </tile>
 <tile id="35">
  <image width="64" height="64" source="../assets/house/walls/patio-upper.svg"/>
 </tile>
 <tile id="36">
  <image width="64" height="64" source="../assets/house/walls/patio-upper-2.svg"/>
 </tile>
 <tile id="37">
  <image width="64" height="64" source="../assets/house/walls/shadow.svg"/>
 </tile>
 <tile id="38">
  <image width="64" height="64" source="../assets/house/walls/study-lower.svg"/>
 </tile>
 <tile id="39">
  <image width="64" height="64" source="../assets/house/walls/study-short.svg"/>
 </tile>
 <tile id="40">
  <image width="64" height="64" source="../assets/house/walls/study-upper.svg"/>
 </tile>
 <tile id="41">
  <image width="64" height="64" source="../assets/house/walls/threshold-down.svg"/>
 </tile>
 <tile id="42">
  <image width="64" height="64" source="../assets/house/walls/threshold-left.svg"/>
 </tile>
 <tile id="43">
  <image width="64" height="64" source="../assets/house/walls/threshold-right.svg"/>
 </tile>
 <tile id="44">
  <image width="64" height="64" source="../assets/house/walls/threshold-up.svg"/>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="walls" tilewidth="64" tileheight="64" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="64" source="../assets/house/walls/ballroom-lower.svg"/>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="../assets/house/walls/ballroom-upper.svg"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="../assets/house/walls/beam-bottom.svg"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="../assets/house/walls/beam-bottom-left.svg"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="../assets/house/walls/beam-bottom-right.svg"/>
 </tile>
 <tile id="5">
  <image width="64" height="64" source="../assets/house/walls/beam-left.svg"/>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="../assets/house/walls/beam-right.svg"/>
 </tile>
 <tile id="7">
  <image width="64" height="64" source="../assets/house/walls/beam-top.svg"/>
 </tile>
 <tile id="8">
  <image width="64" height="64" source="../assets/house/walls/beam-top-left.svg"/>
 </tile>
 <tile id="9">
  <image width="64" height="64" source="../assets/house/walls/beam-top-right.svg"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="../assets/house/walls/billiard-room-lower.svg"/>
 </tile>
 <tile id="11">
  <image width="64" height="64" source="../assets/house/walls/billiard-room-upper.svg"/>
 </tile>
 <tile id="12">
  <image width="64" height="64" source="../assets/house/walls/dining-room-lower.svg"/>
 </tile>
 <tile id="13">
  <image width="64" height="64" source="../assets/house/walls/dining-room-upper.svg"/>
 </tile>
 <tile id="14">
  <image width="64" height="64" source="../assets/house/walls/lounge-lower.svg"/>
 </tile>
 <tile id="15">
  <image width="64" height="64" source="../assets/house/walls/lounge-upper.svg"/>
 </tile>
 <tile id="16">
  <image width="64" height="64" source="../assets/house/walls/patio-lower.svg"/>
 </tile>
 <tile id="17">
  <image width="64" height="64" source="../assets/house/walls/patio-upper.svg"/>
 </tile>
 <tile id="18">
  <image width="64" height="64" source="../assets/house/walls/patio-upper-2.svg"/>
 </tile>
 <tile id="19">
  <image width="64" height="64" source="../assets/house/walls/shadow.svg"/>
 </tile>
 <tile id="20">
  <image width="64" height="64" source="../assets/house/walls/study-lower.svg"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="../assets/house/walls/study-upper.svg"/>
 </tile>
</tileset>

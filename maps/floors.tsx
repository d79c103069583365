<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="floors" tilewidth="64" tileheight="64" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="64" source="../assets/house/floors/accusation-room.svg"/>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="../assets/house/floors/ballroom.svg"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="../assets/house/floors/billiard-room.svg"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="../assets/house/floors/conservatory.svg"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="../assets/house/floors/conservatory-2.svg"/>
 </tile>
 <tile id="5">
  <image width="64" height="64" source="../assets/house/floors/dining-room.svg"/>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="../assets/house/floors/entrance.svg"/>
 </tile>
 <tile id="7">
  <image width="64" height="64" source="../assets/house/floors/hall.svg"/>
 </tile>
 <tile id="8">
  <image width="64" height="64" source="../assets/house/floors/kitchen.svg"/>
 </tile>
 <tile id="9">
  <image width="64" height="64" source="../assets/house/floors/lawn.svg"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="../assets/house/floors/lawn-2.svg"/>
 </tile>
 <tile id="11">
  <image width="64" height="64" source="../assets/house/floors/library.svg"/>
 </tile>
 <tile id="12">
  <image width="64" height="64" source="../assets/house/floors/lounge.svg"/>
 </tile>
 <tile id="13">
  <image width="64" height="64" source="../assets/house/floors/lounge-2.svg"/>
 </tile>
 <tile id="14">
  <image width="64" height="64" source="../assets/house/floors/patio.svg"/>
 </tile>
 <tile id="15">
  <image width="64" height="64" source="../assets/house/floors/patio-2.svg"/>
 </tile>
 <tile id="16">
  <image width="64" height="64" source="../assets/house/floors/study.svg"/>
 </tile>
 <tile id="17">
  <image width="64" height="64" source="../assets/house/floors/study-2.svg"/>
 </tile>
</tileset>

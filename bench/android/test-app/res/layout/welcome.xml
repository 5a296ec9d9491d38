<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <TextView android:id="@+id/greeting" style="@style/Row" />
</LinearLayout>

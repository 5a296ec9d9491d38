<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <com.google.android.material.textfield.TextInputLayout
    android:id="@+id/search_box"
    style="@style/Row"
    android:hint="Search">
    <com.google.android.material.textfield.TextInputEditText
      android:id="@+id/search"
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:inputType="text" />
  </com.google.android.material.textfield.TextInputLayout>
  <TextView android:id="@+id/counts" style="@style/Row" />
  <Button android:id="@+id/sign_up" style="@style/Row" android:text="Sign up" />
  <Button android:id="@+id/voucher" style="@style/Row" android:text="Redeem a voucher" />
</LinearLayout>

<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <com.google.android.material.textfield.TextInputLayout
    android:id="@+id/code_box"
    style="@style/Row"
    android:hint="Voucher code">
    <com.google.android.material.textfield.TextInputEditText
      android:id="@+id/code"
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:inputType="text" />
  </com.google.android.material.textfield.TextInputLayout>
  <Button android:id="@+id/submit" style="@style/Row" android:text="Redeem" />
</LinearLayout>

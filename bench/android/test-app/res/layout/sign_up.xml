<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Page">
  <com.google.android.material.textfield.TextInputLayout
    android:id="@+id/name_box"
    style="@style/Row"
    android:hint="Full name">
    <com.google.android.material.textfield.TextInputEditText
      android:id="@+id/name"
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:inputType="textPersonName"
      android:maxLength="40" />
  </com.google.android.material.textfield.TextInputLayout>
  <com.google.android.material.textfield.TextInputLayout
    android:id="@+id/email_box"
    style="@style/Row"
    android:hint="Email">
    <com.google.android.material.textfield.TextInputEditText
      android:id="@+id/email"
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:inputType="textEmailAddress" />
  </com.google.android.material.textfield.TextInputLayout>
  <com.google.android.material.textfield.TextInputLayout
    android:id="@+id/password_box"
    style="@style/Row"
    android:hint="Password">
    <com.google.android.material.textfield.TextInputEditText
      android:id="@+id/password"
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:inputType="textPassword" />
  </com.google.android.material.textfield.TextInputLayout>
  <com.google.android.material.textfield.TextInputLayout
    android:id="@+id/genre_box"
    style="?attr/textInputOutlinedExposedDropdownMenuStyle"
    android:layout_width="match_parent"
    android:layout_height="wrap_content"
    android:hint="Favourite genre">
    <com.google.android.material.textfield.MaterialAutoCompleteTextView
      android:id="@+id/genre"
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:inputType="none" />
  </com.google.android.material.textfield.TextInputLayout>
  <com.google.android.material.textfield.TextInputLayout
    android:id="@+id/birthday_box"
    style="@style/Row"
    android:hint="Date of birth">
    <com.google.android.material.textfield.TextInputEditText
      android:id="@+id/birthday"
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:inputType="none"
      android:focusable="false" />
  </com.google.android.material.textfield.TextInputLayout>
  <CheckBox android:id="@+id/terms" style="@style/Row" android:text="I accept the terms" />
  <Button android:id="@+id/submit" style="@style/Row" android:text="Create account" />
</LinearLayout>

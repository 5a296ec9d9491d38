package dev.fillip.club;

import android.content.Context;
import android.content.SharedPreferences;

/** The names of those who have signed up, stored by email address. */
final class Members {
  private final SharedPreferences names;

  Members(Context context) {
    names = context.getSharedPreferences("members", Context.MODE_PRIVATE);
  }

  int count() {
    return names.getAll().size();
  }

  boolean has(String email) {
    return names.contains(email);
  }

  void add(String email, String name) {
    names.edit().putString(email, name).commit();
  }
}

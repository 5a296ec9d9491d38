package dev.fillip.club;

import android.app.DatePickerDialog;
import android.content.Intent;
import android.os.Bundle;
import android.util.Patterns;
import android.widget.CheckBox;
import android.widget.Toast;
import androidx.appcompat.app.AppCompatActivity;
import com.google.android.material.textfield.MaterialAutoCompleteTextView;
import com.google.android.material.textfield.TextInputLayout;
import java.time.LocalDate;

/** Material fields, an exposed drop-down and a date picker, with errors under the fields and in a toast. */
public class SignUpActivity extends AppCompatActivity {
  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    setContentView(R.layout.sign_up);
    MaterialAutoCompleteTextView genre = findViewById(R.id.genre);
    genre.setSimpleItems(R.array.genres);
    findViewById(R.id.birthday).setOnClickListener(view -> pickBirthday());
    findViewById(R.id.submit).setOnClickListener(view -> submit());
  }

  private void pickBirthday() {
    DatePickerDialog.OnDateSetListener show =
        (picker, year, month, day) ->
            box(R.id.birthday_box).getEditText().setText(LocalDate.of(year, month + 1, day).toString());
    new DatePickerDialog(this, show, 2000, 0, 15).show();
  }

  private void submit() {
    var members = new Members(this);
    String name = textOf(R.id.name_box);
    String email = textOf(R.id.email_box);
    String password = textOf(R.id.password_box);
    boolean isValid =
        check(R.id.name_box, !name.isBlank(), "Enter your name")
            & (check(R.id.email_box, Patterns.EMAIL_ADDRESS.matcher(email).matches(), "Enter a valid email address")
                && check(R.id.email_box, !members.has(email), "This email address is already registered"))
            & check(R.id.password_box, password.length() >= 8, "Use at least 8 characters")
            & check(R.id.genre_box, !textOf(R.id.genre_box).isEmpty(), "Choose a genre")
            & check(R.id.birthday_box, !textOf(R.id.birthday_box).isEmpty(), "Choose your date of birth");
    CheckBox terms = findViewById(R.id.terms);
    if (!terms.isChecked()) Toast.makeText(this, "You must accept the terms", Toast.LENGTH_SHORT).show();
    if (!isValid || !terms.isChecked()) return;

    members.add(email, name);
    startActivity(new Intent(this, WelcomeActivity.class).putExtra(WelcomeActivity.NAME, name));
    finish();
  }

  private boolean check(int id, boolean isValid, String error) {
    box(id).setError(isValid ? null : error);
    return isValid;
  }

  private String textOf(int id) {
    return box(id).getEditText().getText().toString();
  }

  private TextInputLayout box(int id) {
    return findViewById(id);
  }
}

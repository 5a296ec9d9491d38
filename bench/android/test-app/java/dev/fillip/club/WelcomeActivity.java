package dev.fillip.club;

import android.os.Bundle;
import android.widget.TextView;
import androidx.appcompat.app.AppCompatActivity;

public class WelcomeActivity extends AppCompatActivity {
  static final String NAME = "name";

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    setContentView(R.layout.welcome);
    TextView greeting = findViewById(R.id.greeting);
    greeting.setText("Welcome to the club, " + getIntent().getStringExtra(NAME));
  }
}

package dev.fillip.club;

import android.content.Intent;
import android.os.Bundle;
import android.widget.TextView;
import androidx.appcompat.app.AppCompatActivity;

/** Shows one count that lives in memory and one that is stored, to tell a force-stop from a clear. */
public class HomeActivity extends AppCompatActivity {
  private static int visits;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    setContentView(R.layout.home);
    findViewById(R.id.sign_up).setOnClickListener(view -> startActivity(new Intent(this, SignUpActivity.class)));
    findViewById(R.id.voucher).setOnClickListener(view -> startActivity(new Intent(this, VoucherActivity.class)));
  }

  @Override
  protected void onResume() {
    super.onResume();
    TextView counts = findViewById(R.id.counts);
    counts.setText("Visits: " + ++visits + ", members: " + new Members(this).count());
  }
}

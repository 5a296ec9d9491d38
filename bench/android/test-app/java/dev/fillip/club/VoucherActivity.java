package dev.fillip.club;

import android.os.Bundle;
import android.widget.EditText;
import android.widget.Toast;
import androidx.appcompat.app.AppCompatActivity;

/** Crashes on any code that is not a number. */
public class VoucherActivity extends AppCompatActivity {
  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    setContentView(R.layout.voucher);
    findViewById(R.id.submit).setOnClickListener(view -> redeem());
  }

  private void redeem() {
    EditText code = findViewById(R.id.code);
    long number = Long.parseLong(code.getText().toString());
    Toast.makeText(this, "Voucher " + number + " redeemed", Toast.LENGTH_SHORT).show();
    finish();
  }
}

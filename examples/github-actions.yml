# Replays a project's tests on an emulator, and then explores the app. Copy it to .github/workflows/.
# This workflow has not been run: Fillip has met no emulator yet.
name: Android UI
on: pull_request

jobs:
  fillip:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      # Fillip is among the project's devDependencies.
      - run: npm ci && ./gradlew assembleDebug
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        env:
          FILLIP_VALUE_PASSWORD: ${{ secrets.TEST_PASSWORD }}
        with:
          api-level: 34
          arch: x86_64
          disable-animations: true
          # Each line runs in a shell of its own.
          script: |
            adb install app/build/outputs/apk/debug/app-debug.apk
            npx fillip doctor --bundle fillip-results/device.json
            npx fillip replay tests --junit fillip-results/junit.xml
            npx fillip explore monkey -- -p com.example.shop 2000
      - uses: actions/upload-artifact@v4
        if: always()
        with: { name: fillip-results, path: fillip-results }

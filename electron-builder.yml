# The installers. docs/installing.md says how to build and sign them.

# The project has no domain or address. These three are under example.org, which is reserved.
appId: org.example.shopdesk
extraMetadata:
  homepage: https://shopdesk.example.org
  author:
    name: The Shopdesk authors
    email: nobody@example.org
  desktopName: shopdesk-desktop.desktop

artifactName: ${name}-${version}-${arch}.${ext}
icon: resources/icon.png
publish: null

# The packages under `dependencies` are added to these.
files:
  - out/{main,preload,renderer,server}/**
  - out/credits.txt
  - resources/icon.png
  - resources/demo/**
  # The command, and its largest parts. The app takes only the worker threads from that folder.
  - '!out/server/{cli.js,assets/{start-server,openapi-document,nodemailer,selfsigned}-*}'
  - '!node_modules/**/*.{map,ts,cts,mts}'
  - '!node_modules/node-addon-api/**'
  - '!node_modules/@photostructure/sqlite/{src,scripts}/**'
  - '!node_modules/@photostructure/sqlite/prebuilds/!(*-${arch})/**'
  - '!node_modules/@photostructure/sqlite/prebuilds/*/*.musl.node'
  - '!node_modules/wasm-vips/lib/{vips.js,vips-es6.js,vips-node.js,vips-jxl.wasm,vips-resvg.wasm}'

asar:
  smartUnpack: false
asarUnpack:
  # The system cannot load a library from inside an archive.
  - '**/*.node'
  # The LGPL lets users replace these.
  - node_modules/wasm-vips/lib/**
# The SQLite driver's own binaries load in any Electron.
npmRebuild: false

# Each is named, because their defaults change between Electron's versions.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  loadBrowserProcessSpecificV8Snapshot: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  enableCookieEncryption: true
  # Flipping them breaks Electron's own signature, and Apple silicon runs nothing without one.
  resetAdHocDarwinSignature: true

# Each system's `files` starts with a name, because a list of exclusions alone takes in all the rest.
linux:
  target: [deb, AppImage]
  files: [LICENSE, '!**/prebuilds/{darwin,win32}-*/**']
  # `shopdesk` is the command's name.
  executableName: shopdesk-desktop
  icon: resources/icon.svg
  category: Office
deb:
  # The default list lacks sound and GBM, without which Electron does not start.
  depends:
    - libasound2t64 | libasound2
    - libgbm1
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libsecret-1-0
    - xdg-utils
appImage:
  # By default its menu entry turns Chromium's sandbox off.
  executableArgs: []

win:
  target: nsis
  files: [LICENSE, '!**/prebuilds/{darwin,linux}-*/**']

mac:
  target: dmg
  files: [LICENSE, '!**/prebuilds/{linux,win32}-*/**']
  category: public.app-category.business

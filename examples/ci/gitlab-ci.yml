# Shows each twin as a failed test in the merge request. The tarball in tools/ is the pinned version.
testslop:
  image: node:24
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    # --base needs the merge base.
    GIT_DEPTH: 0
  script:
    - npm ci
    - npm install --global --ignore-scripts ./tools/skeptics-testslop-0.1.0.tgz
    - testslop twin --all --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --format junit --output testslop.xml
  artifacts:
    when: always
    reports:
      junit: testslop.xml
